import Foundation
import Tiercel

let arguments = ProcessInfo.processInfo.arguments
TiercelAPIConfiguration.shared.basePath = arguments[1]
print(try await TablesAPI.race(id: "Dark Elf").id)
do {
    _ = try await TablesAPI.item(id: "longsord")
} catch ErrorResponse.error(let status, _, _, _) {
    print(status)
}
print(try await CalculationsAPI.importMap(body: URL(fileURLWithPath: arguments[2])).battleMap.width)
