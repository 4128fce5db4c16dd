import Foundation
import GridcallRig

/// Prints measurements. Only what does not depend on the machine has a limit: growth, memory, output, and ratios to a
/// peer in the same run.
enum Figures {
  nonisolated(unsafe) static var missCount = 0

  static func report(
    _ name: String, _ value: Double, _ unit: String, atMost limit: Double? = nil, atLeast floor: Double? = nil
  ) {
    let isMet = value <= limit ?? .infinity && value >= floor ?? -.infinity
    let goal = limit.map { "limit <= \(text($0))" } ?? floor.map { "limit >= \(text($0))" } ?? ""
    if !isMet { missCount += 1 }
    let columns = [(name, 58), ("\(text(value)) \(unit)", 16), (goal, 16)].map {
      $0.padding(toLength: $1, withPad: " ", startingAt: 0)
    }
    say("  " + columns.joined() + (isMet ? "" : "MISSED"))
  }

  private static func text(_ value: Double) -> String { String(format: value >= 100 ? "%.0f" : "%.3g", value) }
}

func say(_ line: String) { FileHandle.standardOutput.write(Data((line + "\n").utf8)) }

func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }

/// The seconds for one call in the fastest of 21 batches. Other load on the machine only ever adds time.
func time(batch: Int = 1, rounds: Int = 21, _ body: (Int) throws -> Void) rethrows -> Double {
  try (0..<rounds).map { round in
    let start = seconds()
    for index in 0..<batch { try body(round * batch + index) }
    return (seconds() - start) / Double(batch)
  }.min() ?? 0
}
