import CallLayout
import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// One moment of a call, on each of several screens.
package struct Moment {
  /// A plain title.
  package let title: String
  /// Why it is shown, or who is there; it may be empty.
  package let note: String
  /// One for each screen.
  package let scenes: [Scene]
}

extension Moment {
  /// The moments of a scenario: one for each `say`, or else its end.
  ///
  /// A caption stands for the screen that it is last seen with. Where no time passes, that is the screen after its lines,
  /// which are those before it if the scenario ends with a caption.
  ///
  /// - Parameters:
  ///   - name: What the scenario is called.
  ///   - scenarios: The same scenario on each screen, with the call that it starts from.
  /// - Throws: A step's refusal.
  package static func all(inScenario name: String, _ scenarios: [(scenario: Scenario, call: Call)]) throws -> [Moment] {
    let shots = try scenarios.map { try Self.shots(of: $0.scenario.withoutRules, on: $0.call) }
    return (shots.first ?? []).enumerated().map { index, shot in
      Moment(
        title: shot.caption ?? "The end of \(name)", note: "\(name), at \(shot.scene.now.clockText)",
        scenes: shots.map { $0[index].scene })
    }
  }

  private static func shots(of scenario: Scenario, on call: Call) throws -> [(caption: String?, scene: Scene)] {
    var run = Run(call, isMeasured: false)
    var shots: [(caption: String?, scene: Scene)] = []
    var hasBeenSeen = false
    let endsWithCaption = scenario.steps.last?.caption != nil
    func wait(until time: Int) {
      guard time > run.call.now else { return }
      _ = run.make(.wait(time - run.call.now))
      shoot()
      hasBeenSeen = true
    }
    func shoot() { if !shots.isEmpty { shots[shots.count - 1].scene = run.call.scene() } }

    for step in scenario.steps {
      wait(until: step.time)
      if let caption = step.caption {
        if !hasBeenSeen, !endsWithCaption { shoot() }
        shots.append((caption, run.call.scene()))
        hasBeenSeen = false
      }
      try run.perform(step)
    }
    wait(until: scenario.duration)
    if !hasBeenSeen { shoot() }
    return shots.isEmpty ? [(nil, run.call.scene())] : shots.filter { $0.caption?.isEmpty == false }
  }
}

extension Scene {
  /// How many tiles each row has, from the top, leaving out the stage and a float.
  var rows: [Int] {
    let tiles = tiles.filter { $0.role != .stage && $0.role != .float }
    return Dictionary(grouping: tiles) { ($0.frame.y + $0.frame.height / 2).rounded() }
      .sorted { $0.key < $1.key }.map(\.value.count)
  }
}
