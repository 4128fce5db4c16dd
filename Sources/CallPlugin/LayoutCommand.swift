import CallJSON
import CallLayout
import CallProcess
import CallSeating
import CallSimulation
import CallText

/// A team's own layout: a program that starts once, and answers one line of JSON with one.
///
/// It is `Sendable` only because the grid that calls it is. The program has one thread.
package final class LayoutCommand: LayoutProvider, @unchecked Sendable {
  /// How long an answer may take, in milliseconds.
  private static let patience: Int = 5000
  /// The longest answer in bytes: many times what the largest call needs.
  private static let longestAnswer: Int = 32 << 20

  package private(set) var failure: Problem?

  /// Whether a long wait is shown on standard error, which it must not be once the live view has the terminal.
  package var showsWaiting: Bool = true
  /// Whether a signal has asked the program to end, which cuts a wait short.
  package var isInterrupted: () -> Bool = { false }

  private let command: String
  private let arguments: [String]
  private var process: ChildProcess?

  /// Reads a command, which starts when it is first asked something.
  package init(_ command: String) throws(Problem) {
    self.command = command
    arguments = try CommandWords.split(command).map(Paths.expandingHome)
  }

  package func answer(for sitters: [Sitter], ids: [String], in screen: LayoutSize) -> [LayoutRect]? {
    guard failure == nil else { return nil }

    do {
      let request = try JSON.text(LayoutRequest(sitters: sitters, ids: ids, screen: screen), isOneLine: true)
      return try LayoutAnswer.frames(in: try exchange(request), for: ids)
    } catch {
      failure = Problem(
        "the layout command \(command.quotedForMessage) \((error as? Problem)?.message ?? "failed: \(error)")")
      process = nil
      return nil
    }
  }

  /// Starting afresh also picks up a layout that has been edited meanwhile.
  package func restart() {
    process = nil
    failure = nil
  }

  private func running() throws(Problem) -> ChildProcess {
    if let process { return process }
    do {
      let started = try ChildProcess(arguments: arguments, endsDescendants: true)
      process = started
      return started
    } catch {
      throw Problem("could not start: \(systemReason(error.code))")
    }
  }

  private func exchange(_ request: String) throws(Problem) -> [UInt8] {
    let isFirst = process == nil
    let process = try running()
    if !isFirst {
      process.receive()
      try refuseStrayOutput(of: process)
    }

    let deadline = SteadyClock.now + Self.patience
    var unsent: ArraySlice<UInt8> = Array(request.utf8)[...]
    var searched = 0
    var progress = Progress("waiting for the layout command, second", total: Self.patience / 1000)
    defer { progress.erase() }
    while true {
      if !unsent.isEmpty { process.send(&unsent) }
      process.wait(milliseconds: min(500, deadline - SteadyClock.now), wantsToSend: !unsent.isEmpty)
      process.receive()

      if let end = process.output[searched...].firstIndex(of: 0x0A) {
        let line: [UInt8] = Array(process.output[..<end])
        process.output.removeFirst(end + 1)
        // A log line just before the answer is the stray one, and decoding will say so.
        if line.first == UInt8(ascii: "{"), line.count > 1 { try refuseStrayOutput(of: process) }
        return line
      }
      searched = process.output.count
      guard searched <= Self.longestAnswer else { throw Problem("wrote more than 32 MB without ending a line") }
      guard !process.hasClosedOutput else { throw departure(of: process) }
      guard !isInterrupted() else { throw Problem("was interrupted") }
      if showsWaiting { progress.show(done: 1 + (SteadyClock.now + Self.patience - deadline) / 1000) }
      guard SteadyClock.now < deadline else {
        let hint =
          searched > 0
          ? "it wrote \(Self.quote(process.output)) but no newline" : "is its output flushed after each line?"
        throw Problem("gave no answer in 5 s; \(hint)")
      }
    }
  }

  private func refuseStrayOutput(of process: ChildProcess) throws(Problem) {
    let stray = process.output.drop { $0 <= 0x20 }.prefix { $0 != 0x0A }
    guard stray.isEmpty else { throw LayoutAnswer.stray(String(decoding: stray.prefix(400), as: UTF8.self)) }
    process.output = []
  }

  private func departure(of process: ChildProcess) -> Problem {
    // Its last words, and its exit, may come a moment after its output closes.
    let deadline = SteadyClock.now + 300
    while !process.descriptors.isEmpty, SteadyClock.now < deadline {
      process.wait(milliseconds: deadline - SteadyClock.now)
      process.receive()
    }

    let lines = process.errorLines
    let cause = lines.last { $0.first != " " && $0.lowercased().contains("error") } ?? lines.last
    let words = cause.map { ": \"\(DisplayText($0).truncated(to: 200))\"" } ?? ""
    let unfinished =
      process.output.isEmpty ? "" : " after writing \(Self.quote(process.output)) with no newline"
    return Problem("exited with status \(process.end())\(unfinished) instead of answering\(words)")
  }

  private static func quote(_ bytes: [UInt8]) -> String {
    String(decoding: bytes.prefix(400), as: UTF8.self).quotedForMessage
  }
}
