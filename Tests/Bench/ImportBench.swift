import Foundation
import GridcallRig

/// Imports one call from logs of many, in which each call has ten people who join, publish and leave.
func benchImport() throws {
  let scratch = try Scratch()
  for megabytes in [10, 100] {
    var log = ""
    var number = 0
    while log.utf8.count < megabytes << 20 {
      let (call, person, step) = (number / 30, number % 10, number % 30 / 10)
      let event = ["participant_joined", "track_published", "participant_left"][step]
      log += """
        2026-01-01T00:00:00Z INFO {"event":"\(event)","id":"EV_\(number)","createdAt":"\(1_700_000_000 + number)",\
        "room":{"sid":"RM_\(call)","name":"room \(call)","emptyTimeout":300,"turnPassword":"0123456789abcdef"},\
        "participant":{"sid":"PA_\(call)_\(person)","identity":"user\(person)","name":"Person \(person)","state":"ACTIVE"},\
        "track":{"sid":"TR_\(call)_\(person)","type":"VIDEO","source":"CAMERA","width":1280,"height":720}}

        """
      number += 1
    }
    try scratch.write("log.json", log)
    let outcome = try scratch.run("/usr/bin/time -f '%e %M' gridcall import log.json --call RM_7")
    let figures = outcome.errors.split(separator: "\n").last?.split(separator: " ").compactMap { Double($0) } ?? []
    guard outcome.status == 0, figures.count == 2 else { throw RigFailure(outcome.errors) }
    Figures.report("import from a log of \(megabytes) MB", figures[0], "s")
    Figures.report("its peak memory", figures[1] / 1024, "MB", atMost: 300)
  }
}
