import CallLayout
import CallProcess
import CallStage
import CallTerminal
import CallText

/// A team's own layout: a program that starts once, and answers one line of JSON with one.
final class LayoutCommand: LayoutProvider {
  /// How long an answer may take, in milliseconds.
  private static let patience: Int = 5000
  /// The longest answer in bytes: many times what the largest call needs.
  private static let longestAnswer: Int = 32 << 20

  private(set) var failure: Problem?
  private(set) var generation: Int = 0

  /// Whether a long wait is shown on standard error, which it must not be once the live view has the terminal.
  var showsWaiting: Bool = true

  private let command: String
  private let arguments: [String]
  private var process: ChildProcess?

  init(_ command: String) throws(Problem) {
    self.command = command
    arguments = try CommandWords.split(command)
  }

  func frames(for items: [LayoutItem], ids: [String], in screen: LayoutSize) -> [LayoutRect]? {
    guard failure == nil else { return nil }

    do {
      let request: String = try JSON.text(LayoutRequest(items: items, ids: ids, screen: screen), isOneLine: true)
      return try LayoutAnswer.frames(in: try exchange(request), for: ids)
    } catch {
      failure = Problem(
        "the layout command \(command.quotedForMessage) \((error as? Problem)?.message ?? "failed: \(error)")")
      process = nil
      return nil
    }
  }

  /// Starting afresh also picks up a layout that has been edited meanwhile.
  func restart() {
    (process, failure) = (nil, nil)
    generation += 1
  }

  private func running() throws(Problem) -> ChildProcess {
    if let process { return process }
    do {
      let started: ChildProcess = try ChildProcess(arguments: arguments, endsDescendants: true)
      process = started
      return started
    } catch {
      throw Problem("could not start: \(systemReason(error.code))")
    }
  }

  private func exchange(_ request: String) throws(Problem) -> [UInt8] {
    let isFirst: Bool = process == nil
    let process: ChildProcess = try running()
    if !isFirst {
      process.receive()
      try refuseStrayOutput(of: process)
    }

    let deadline: Int = SteadyClock.now + Self.patience
    var unsent: ArraySlice<UInt8> = Array(request.utf8)[...]
    var searched: Int = 0
    var progress: Progress = Progress("waiting for the layout command, second", total: Self.patience / 1000)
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
      guard !EventLoop.isEnding else { throw Problem("was interrupted") }
      if showsWaiting { progress.show(done: 1 + (SteadyClock.now + Self.patience - deadline) / 1000) }
      guard SteadyClock.now < deadline else {
        let hint: String =
          searched > 0
          ? "it wrote \(Self.quote(process.output)) but no newline" : "is its output flushed after each line?"
        throw Problem("gave no answer in 5 s; \(hint)")
      }
    }
  }

  private func refuseStrayOutput(of process: ChildProcess) throws(Problem) {
    let stray: ArraySlice<UInt8> = process.output.drop { $0 <= 0x20 }.prefix { $0 != 0x0A }
    guard stray.isEmpty else { throw LayoutAnswer.stray(String(decoding: stray.prefix(400), as: UTF8.self)) }
    process.output = []
  }

  private func departure(of process: ChildProcess) -> Problem {
    // Its last words, and its exit, may come a moment after its output closes.
    let deadline: Int = SteadyClock.now + 300
    while !process.descriptors.isEmpty, SteadyClock.now < deadline {
      process.wait(milliseconds: deadline - SteadyClock.now)
      process.receive()
    }

    let lines: [String] = process.errorLines
    let cause: String? = lines.last { $0.first != " " && $0.lowercased().contains("error") } ?? lines.last
    let words: String = cause.map { ": \"\(DisplayText($0).truncated(to: 200))\"" } ?? ""
    let unfinished: String =
      process.output.isEmpty ? "" : " after writing \(Self.quote(process.output)) with no newline"
    return Problem("exited with status \(process.end())\(unfinished) instead of answering\(words)")
  }

  private static func quote(_ bytes: [UInt8]) -> String {
    String(decoding: bytes.prefix(400), as: UTF8.self).quotedForMessage
  }
}
