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
    do {
      process = try ChildProcess(arguments: [Environment.arguments[0], "explore", "-"] + options + ownLayout)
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
    guard process.descriptors.isEmpty else { return false }

    let report = process.errorLines.drop { $0.hasPrefix("gridcall: note") }.joined(separator: " ").split(separator: " ")
      .joined(separator: " ")
    if let scenario = try? ScenarioFile(name: "find", bytes: process.output).scenario(
      under: Opening(), hasOwnLayout: hasOwnLayout),
      scenario.ruleCount > 0
    {
      call.play(found: scenario)
    } else if report.hasPrefix("ok"), let start = report.firstRange(of: "tried")?.lowerBound {
      let given = options.isEmpty ? "" : ", as explore does with " + options.joined(separator: " ")
      call.notice = Notice("no call broke a rule: " + report[start...].prefix { $0 != ":" } + given)
    } else {
      call.notice = Notice("the search failed: " + report, isError: true)
    }
    return true
  }
}
