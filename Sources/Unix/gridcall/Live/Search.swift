import GridcallCanvas
import GridcallLive
import GridcallProcess
import GridcallScript
import GridcallText

/// Looks for a call that breaks a design. It runs `explore` as a process of its own, so that the keys never wait for it.
final class Search {
  private let process: ChildProcess
  private var unsent: ArraySlice<UInt8>
  private let hasOwnLayout: Bool
  private let options: [String]

  /// `options` say what to search, and `ownLayout` has those that name a team's own layout.
  init(design: String, options: [String], ownLayout: [String]) throws(Problem) {
    let program = try Environment.arguments()[0]
    do {
      process = try ChildProcess(arguments: [program, "explore", "-"] + options + ownLayout)
    } catch {
      throw Problem("cannot start the search: \(error.reason)")
    }
    unsent = Array(design.utf8)[...]
    hasOwnLayout = !ownLayout.isEmpty
    self.options = options
  }

  var descriptors: [Int32] { process.descriptors }
  var idleTime: Int? { unsent.isEmpty ? nil : 1 }

  /// Takes in what has come, and returns whether the search is over. The call has then been given its result.
  func work(for call: inout LiveCall) -> Bool {
    if !unsent.isEmpty {
      process.send(&unsent)
      if unsent.isEmpty { process.closeInput() }
    }
    process.receive()

    // The first find is played at once. Its call is written before the line that tells of it.
    let lines = process.errorLines.drop { $0.hasPrefix("gridcall: note") }
    if lines.contains(where: { $0.hasPrefix("FAIL") }), let scenario = foundCall() {
      call.play(found: scenario)
      return true
    }
    guard process.descriptors.isEmpty else { return false }

    let report = lines.joined(separator: " ").split(separator: " ").joined(separator: " ")
    guard let verdicts = report.firstRange(of: "ok <stdin>: "),
      let tried = report[verdicts.upperBound...].firstRange(of: " tried ")
    else {
      call.notice = Notice("the search failed: " + report, isError: true)
      return true
    }
    let given = options.isEmpty ? "" : ", as explore does with " + options.joined(separator: " ")
    call.notice = Notice(
      "no call broke a rule: \(report[verdicts.upperBound..<tried.lowerBound]);\(report[tried.lowerBound...])\(given)")
    return true
  }

  private func foundCall() -> Scenario? {
    var length = -1
    while process.output.count > length {
      length = process.output.count
      process.receive()
    }
    return try? ScenarioFile(name: "find", bytes: process.output).scenario(under: Opening(), hasOwnLayout: hasOwnLayout)
  }
}
