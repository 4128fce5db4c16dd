import CallLayout
import CallSeating
import GridcallSimulation
import GridcallText

/// How a fact is written in a scenario.
package struct FactSyntax {
  /// The commands that give it a value.
  enum Spelling {
    /// One command turns a flag on, and another turns it off.
    case verbs(on: Verb, off: Verb)
    /// The value follows the id.
    case valued(Verb)
  }

  typealias Verb = (word: String, summary: String)

  let spelling: Spelling
  /// What several such commands are called, in one word.
  package let plural: String
}

extension Fact {
  /// How the fact is written.
  package var syntax: FactSyntax {
    switch self {
    case .muted:
      FactSyntax(
        spelling: .verbs(on: ("mute", "a microphone goes off"), off: ("unmute", "a microphone comes on")),
        plural: "mutes")
    case .hand: FactSyntax(spelling: .valued(("hand", "a hand is raised or lowered")), plural: "hands")
    case .pinned:
      FactSyntax(
        spelling: .verbs(on: ("pin", "pins a tile"), off: ("unpin", "unpins a tile, or puts a share away")),
        plural: "pins")
    case .role: FactSyntax(spelling: .valued(("assign", "gives someone their one role")), plural: "role-changes")
    case .receive:
      FactSyntax(
        spelling: .valued(("receive", "you stop a stream's video, which keeps its seat")), plural: "stopped-videos")
    case .whole:
      FactSyntax(
        spelling: .valued(("whole", "a picture is never cropped, as an interpreter's")), plural: "wholes")
    case .subject:
      FactSyntax(
        spelling: .valued(("subject", "where the people are in a picture, in shares of its sides: 15%,20%,20%,45%")),
        plural: "subjects")
    }
  }

  /// The commands that give the fact a value.
  var commands: [CommandSyntax] {
    switch syntax.spelling {
    case .verbs(let on, let off):
      return [(on, true), (off, false)].map { verb, isOn in
        .command("\(verb.word) ID", verb.summary, [.id]) { line throws(Problem) in
          .fact(self, of: try line.id(), .flag(isOn))
        }
      }
    case .valued(let verb):
      let form = row.form
      return [
        .command("\(verb.word) ID \(form.placeholder)", verb.summary, [.id, .choices(form.choices)]) {
          line throws(Problem) in .fact(self, of: try line.id(), try form.read(&line))
        }
      ]
    }
  }

  /// The line that gives the fact a value.
  func line(about id: String, _ value: FactValue) -> String {
    switch syntax.spelling {
    case .verbs(let on, let off): "\(value.isOn ? on.word : off.word) \(id)"
    case .valued(let verb): "\(verb.word) \(id) \(value.text)"
    }
  }
}

extension Double {
  /// A share in percent, unless that would not read back as the same number.
  fileprivate var shareText: String {
    let percent = percentText(decimals: 4)
    return (try? Values.share(percent, of: "a share")) == self ? percent : exactText
  }
}

extension FactValue {
  /// The value as it is typed.
  var text: String {
    switch self {
    case .flag(let isOn): isOn ? "on" : "off"
    case .box(let box): box.map { [$0.x, $0.y, $0.width, $0.height].map(\.shareText).joined(separator: ",") } ?? "none"
    case .role(let name): name?.text ?? "none"
    }
  }
}

extension FactValue.Form {
  fileprivate var placeholder: String {
    switch self {
    case .flag: "on|off"
    case .box: "X,Y,WIDTH,HEIGHT|none"
    case .role: "NAME|none"
    }
  }

  /// What completion offers.
  fileprivate var choices: [String] {
    switch self {
    case .flag: ["on", "off"]
    case .box, .role: ["none"]
    }
  }

  fileprivate func read(_ line: inout LineReader) throws(Problem) -> FactValue {
    switch self {
    case .flag: .flag(try line.onOrOff())
    case .box: .box(try Values.box(try line.value("a box, or none")))
    case .role: .role(try RoleReader.nameOrNone(try line.word("a role, or none")))
    }
  }
}
