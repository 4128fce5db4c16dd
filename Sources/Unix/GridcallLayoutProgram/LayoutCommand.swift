import CallLayout
import CallSeating
import GridcallCall
import GridcallJSON
import GridcallProcess
import GridcallSimulation
import GridcallText

/// A team's own layout: a program that starts once, and answers one line of JSON with one.
///
/// It is `Sendable` only because the grid that calls it is. The program has one thread.
package final class LayoutCommand: LayoutProgram, @unchecked Sendable {
  /// The bytes of requests and answers that are kept for the live view to play again.
  private static let memory: Int = 8 << 20

  package private(set) var version: Int?
  package private(set) var failure: Problem?
  package var isBehind: Bool = false
  package var deadline: Int?

  private let command: String
  private let arguments: [String]
  private var dialogue: Dialogue?
  private var answers: (recent: [String: [UInt8]], older: [String: [UInt8]], bytes: Int) = ([:], [:], 0)
  /// The frames of version 1's last answer, which stand in while the next is awaited.
  private var lastFrames: [String: LayoutRect] = [:]

  /// Reads a command, which starts when it is first asked something.
  package init(_ command: String) throws(Problem) {
    self.command = command
    arguments = try CommandWords.split(command).map(Paths.expandingHome)
  }

  package var descriptors: [Int32] { dialogue?.descriptors ?? [] }
  package var idleTime: Int? { dialogue?.idleTime }

  package func collect() -> Bool {
    _ = guarded { try receive(within: 0) }
    return isBehind && dialogue?.pending == nil
  }

  package func greet(on screen: LayoutSize) {
    guard version == nil else { return }
    version = guarded {
      let request = try RequestLine.text(items: [LayoutItem()], ids: [Participant.publisherID], screen: screen)
      guard let line = try exchange(request) else { return nil }
      answers.recent[request] = line
      return try AnswerLine.version(in: line)
    }
  }

  package func frames(for items: [LayoutItem], ids: [String], in screen: LayoutSize) -> [LayoutRect]? {
    guarded {
      guard let line = try exchange(try RequestLine.text(items: items, ids: ids, screen: screen)) else {
        return ids.map { lastFrames[$0] ?? .zero }
      }
      let frames = try AnswerLine.frames(in: line, for: ids)
      if deadline != nil { lastFrames = Dictionary(zip(ids, frames)) { first, _ in first } }
      return frames
    }
  }

  package func seat(_ call: CallSnapshot, page: Int, state: JSON.Value) -> ProgramAnswer? {
    guard !isBehind else { return nil }
    return guarded {
      let line = try exchange(try RequestLine.text(about: call, page: page, state: state))
      return try line.map { try AnswerLine.seating(in: $0, of: call, page: page) }
    }
  }

  package func fail(_ cause: String) {
    if failure == nil { failure = Problem("the layout command \(command.quotedForMessage) \(cause)") }
    dialogue = nil
  }

  /// Starting afresh also picks up a layout that has been edited meanwhile.
  package func restart() {
    dialogue = nil
    failure = nil
    version = nil
    isBehind = false
    answers = ([:], [:], 0)
  }

  /// Returns nil when the answer has not come by the deadline.
  private func exchange(_ request: String) throws(Problem) -> [UInt8]? {
    if let known = answers.recent[request] ?? answers.older[request] { return known }

    if dialogue == nil { dialogue = try Dialogue(arguments: arguments) }
    guard let dialogue, dialogue.pending == nil, !isBehind else {
      isBehind = true
      return nil
    }
    try dialogue.ask(request)
    if let deadline {
      let line = try receive(within: max(0, deadline - SteadyClock.now))
      isBehind = line == nil
      return line
    }

    var progress = Progress("waiting for the layout command, second", total: dialogue.patience / 1000)
    defer { progress.erase() }
    while true {
      if let line = try dialogue.answer(within: 500) { return line }
      progress.show(done: 1 + dialogue.waitedTime / 1000)
    }
  }

  private func receive(within time: Int) throws(Problem) -> [UInt8]? {
    guard let request = dialogue?.pending, let line = try dialogue?.answer(within: time) else { return nil }

    if answers.bytes > Self.memory / 2 { answers = ([:], answers.recent, 0) }
    answers.recent[request] = line
    answers.bytes += request.utf8.count + line.count
    return line
  }
}
