import Foundation
import Tiercel

func echo<Model: Codable>(_ type: Model.Type, _ text: Substring) throws -> Data {
    let json = CodableHelper()
    return try json.jsonEncoder.encode(json.jsonDecoder.decode(type, from: Data(text.utf8)))
}

while let parts = readLine()?.split(separator: " ", maxSplits: 1) {
    let type: any Codable.Type = models()[String(parts[0])]!
    let written = try echo(type, parts[1])
    // A line break in a string is escaped, so these are only the encoder's layout.
    print(String(decoding: written.filter { $0 != UInt8(ascii: "\n") }, as: UTF8.self))
}
