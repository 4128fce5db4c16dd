import CallLayout
import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// One line of a generated call.
enum Move: Equatable {
  case command(Command)
  /// In milliseconds.
  case wait(Int)

  var arrival: Arrival? { if case .command(.join(let arrival)) = self { arrival } else { nil } }

  /// Whom it gives a role.
  var assignment: (id: String, role: RoleName)? {
    if case .command(.fact(.role, let id, .role(let role?))) = self { return (id, role) }
    return arrival.flatMap { arrival in arrival.role?.role.map { (arrival.id, $0) } }
  }

  var isSetting: Bool { if case .command(.set) = self { true } else { false } }

  var text: String {
    switch self {
    case .command(let command): command.text
    case .wait(let time): "wait \(time.durationText)"
    }
  }
}

extension Run {
  /// Creates a run that has played a scenario.
  init(_ call: Call, playing scenario: Scenario, isMeasured: Bool) throws {
    self.init(call, isMeasured: isMeasured)
    try play(scenario)
  }

  /// Makes a move, and returns false if a scenario would refuse it. With `stopsAtBreach`, a broken rule ends a wait.
  mutating func make(_ move: Move, stopsAtBreach: Bool = true) -> Bool {
    switch move {
    case .command(let command):
      guard !command.changesRoom || call.session.hasRoom(after: command) else { return false }
      return (try? perform(Step(action: .command(command), origin: .outside, time: call.now))) != nil
    case .wait(let time):
      let end = call.now + time
      while breaches.isEmpty || !stopsAtBreach, call.provider?.failure == nil, fireNextTimer(upTo: end) {}
      return true
    }
  }
}

extension Session {
  /// Whether tiles would still have room after a command.
  fileprivate func hasRoom(after command: Command) -> Bool {
    var changed = self
    return (try? changed.apply(command)) != nil && changed.lackOfRoom == nil
  }
}
