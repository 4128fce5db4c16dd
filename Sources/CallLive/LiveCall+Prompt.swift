import CallCanvas
import CallScript
import CallStage
import CallText

extension LiveCall {
  /// More candidates than this would not be read.
  private static let mostCandidates: Int = 40

  mutating func handleAtPrompt(_ key: Key) {
    switch key {
    case .enter:
      isPrompting = false
      do { try run(prompt.submit()) } catch { notice = Notice(error.message, isError: true) }
    case .backspace where prompt.isEmpty, .escape, .control("g"):
      isPrompting = false
      prompt.clear()
    case .tab:
      let candidates: [String] = prompt.complete(ids: stage.seats.map(\.id))
      if !candidates.isEmpty { notice = Notice(candidates.prefix(Self.mostCandidates).joined(separator: "  ")) }
    default:
      prompt.edit(key)
    }
  }

  private mutating func run(_ line: String) throws(Problem) {
    let text: Substring = line.drop(while: \.isWhitespace)
    let name: Substring = text.prefix { !$0.isWhitespace }
    switch name.lowercased() {
    case "q", "quit": return requests.append(.quit)
    case "help", "?":
      helpPage = 0
      return
    case "save", "save!":
      guard let path = try Values.path(String(text[name.endIndex...])) else {
        throw Problem("save needs a file; write save FILE")
      }
      return requests.append(.save(path: path, replaces: name.last == "!"))
    default: break
    }

    switch try Statement.parse(line, isPrompt: true) {
    case .command(let command)?: perform(command)
    case .wait(let time)?: timeline.skip(time)
    case .rule(let rule)?: try check(rule)
    case .version?, nil: break
    }
  }

  private mutating func check(_ rule: Rule) throws(Problem) {
    if let owner = rule.person, stage.seat(owner) == nil {
      throw .unknown("participant", owner, among: stage.seats.map(\.id))
    }

    revealNewcomer()
    let breachCount: Int = timeline.run.breaches.count
    try timeline.edit(.rule(rule))
    guard timeline.run.breaches.count > breachCount, let breach = timeline.run.breaches.last else {
      notice = Notice("holds: \(rule.text)")
      return
    }
    // A rule that was never true is a bad line, and stays out of the recording.
    _ = timeline.undo()
    throw Problem("wanted \(rule.wanted), got \(breach.got)")
  }
}
