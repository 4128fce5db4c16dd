import GridcallCall
import GridcallProcess
import GridcallText

/// A running program that answers one line with one.
final class Dialogue {
  /// The longest answer in bytes: many times what the largest call needs.
  private static let longestAnswer: Int = 32 << 20

  /// The request that has yet to be answered.
  private(set) var pending: String?
  /// How long its answer may take, in milliseconds.
  private(set) var patience: Int = Patience.toStart

  private let process: ChildProcess
  private var unsent: ArraySlice<UInt8> = []
  private var searched: Int = 0
  private var askedAt: Int?

  init(arguments: [String]) throws(Problem) {
    do {
      process = try ChildProcess(arguments: arguments, endsDescendants: true)
    } catch {
      throw Problem("could not start: \(error.reason)")
    }
  }

  var descriptors: [Int32] { pending == nil ? [] : process.descriptors }

  /// The milliseconds for which the pending request has waited.
  var waitedTime: Int { askedAt.map { SteadyClock.now - $0 } ?? 0 }

  /// The milliseconds until `answer` has something to do, even if nothing comes.
  var idleTime: Int? { pending == nil ? nil : unsent.isEmpty ? patience - waitedTime : 1 }

  func ask(_ request: String) throws(Problem) {
    if askedAt != nil {
      process.receive()
      try refuseStrayOutput()
    }
    pending = request
    unsent = Array((request + "\n").utf8)[...]
    searched = 0
    askedAt = SteadyClock.now
  }

  /// The answer, if it comes within so many milliseconds.
  func answer(within time: Int) throws(Problem) -> [UInt8]? {
    let deadline = SteadyClock.now + time
    repeat {
      if !unsent.isEmpty { process.send(&unsent) }
      process.wait(
        milliseconds: min(deadline - SteadyClock.now, patience - waitedTime), wantsToSend: !unsent.isEmpty)
      process.receive()
      if let line = try takeLine() { return line }
    } while SteadyClock.now < deadline
    return nil
  }

  private func takeLine() throws(Problem) -> [UInt8]? {
    if let end = process.output[searched...].firstIndex(of: 0x0A) {
      let line = Array(process.output[..<end])
      process.output.removeFirst(end + 1)
      pending = nil
      patience = Patience.toAnswer
      // A log line just before the answer is the stray one, and decoding will say so.
      if line.first == UInt8(ascii: "{"), line.count > 1 { try refuseStrayOutput() }
      return line
    }

    searched = process.output.count
    guard searched <= Self.longestAnswer else { throw Problem("wrote more than 32 MB without ending a line") }
    guard !process.hasClosedOutput else { throw departure() }
    guard waitedTime >= patience else { return nil }
    let hint =
      searched > 0 ? "it wrote \(Self.quote(process.output)) but no newline" : "is its output flushed after each line?"
    throw Problem("gave no answer in \(patience / 1000) s; \(hint)")
  }

  private func refuseStrayOutput() throws(Problem) {
    let stray = process.output.drop { $0 <= 0x20 }.prefix { $0 != 0x0A }
    guard stray.isEmpty else { throw AnswerLine.stray(String(decoding: stray.prefix(400), as: UTF8.self)) }
    process.output = []
  }

  private func departure() -> Problem {
    // Its last words, and its exit, may come a moment after its output closes.
    let deadline = SteadyClock.now + 300
    while !process.descriptors.isEmpty, SteadyClock.now < deadline {
      process.wait(milliseconds: deadline - SteadyClock.now)
      process.receive()
    }

    let lines = process.errorLines
    let cause = lines.last { $0.first != " " && $0.lowercased().contains("error") } ?? lines.last
    let words = cause.map { ": \"\(DisplayText($0).truncated(to: 200))\"" } ?? ""
    let unfinished = process.output.isEmpty ? "" : " after writing \(Self.quote(process.output)) with no newline"
    return Problem("exited with status \(process.end())\(unfinished) instead of answering\(words)")
  }

  private static func quote(_ bytes: [UInt8]) -> String {
    String(decoding: bytes.prefix(400), as: UTF8.self).quotedForMessage
  }
}
