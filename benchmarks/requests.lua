-- Sends the requests in a file in turn. A line is a path, then a tab and a body if it has one.
local requests, sent = {}, 0
local headers = { ["Content-Type"] = "application/json" }

function init(args)
  sent = tonumber(args[2])
  for line in io.lines(args[1]) do
    local path, body = line:match("^([^\t]*)\t?(.*)$")
    -- Every number has the same width, so the text around it can be made ready here.
    local text = body == "" and wrk.format("GET", path)
      or wrk.format("POST", path, headers, (body:gsub("@n", "@@@@@@@@@@")))
    local pieces = {}
    for piece in (text .. "@@@@@@@@@@"):gmatch("(.-)@@@@@@@@@@") do
      pieces[#pieces + 1] = piece
    end
    requests[#requests + 1] = pieces
  end
end

function request()
  sent = sent + 1
  return table.concat(requests[sent % #requests + 1], string.format("%010d", sent))
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  print(summary.requests, summary.duration, latency:percentile(99), failed)
end
