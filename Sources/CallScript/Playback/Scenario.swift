import CallStage
import CallText

/// A call from start to end, as steps in time.
package struct Scenario: Equatable, Sendable {
  /// The steps, in order.
  package internal(set) var steps: [Step] = []
  /// How long the call lasts, in milliseconds.
  package internal(set) var duration: Int = 0

  /// Creates a call in which nothing happens.
  package init() {}

  /// How many `expect` and `always` lines there are.
  package var ruleCount: Int { steps.count { if case .rule = $0.action { true } else { false } } }

  var looksBack: Bool { steps.contains { if case .rule(let rule) = $0.action { rule.looksBack } else { false } } }

  /// The pictures and clips that people join with, in order, with repeats.
  package var mediaPaths: [String] { arrivals.compactMap(\.media) }

  private var arrivals: [Arrival] {
    steps.compactMap { if case .command(.join(let arrival)) = $0.action { arrival } else { nil } }
  }

  /// The scenario under the command line's options.
  ///
  /// A setting from there takes the place of the scenario's own at its head: the first time that the scenario names
  /// it, if that is before any time has passed. The people join once the opening settings are made.
  package func opening(with settings: [Setting], people: [Arrival]) -> Scenario {
    var result: Scenario = self
    var overruled: Set<String> = Set(settings.map(\.key))
    for (index, step) in steps.prefix(while: { $0.time == 0 }).enumerated() where !overruled.isEmpty {
      guard case .command(.set(let changes)) = step.action else { continue }
      result.steps[index].action = .command(.set(changes.filter { !overruled.contains($0.key) }))
      overruled.subtract(changes.map(\.key))
    }

    func step(_ command: Command) -> Step { Step(action: .command(command), origin: .outside, time: 0) }
    let headLength: Int = steps.prefix { if case .command(.set) = $0.action { $0.time == 0 } else { false } }.count
    result.steps.insert(contentsOf: people.map { step(.join($0)) }, at: headLength)
    if !settings.isEmpty { result.steps.insert(step(.set(settings)), at: 0) }
    return result
  }

  /// The settings made before any time has passed, in order.
  package var openingSettings: [Setting] {
    steps.prefix { $0.time == 0 }.flatMap(\.settings)
  }

  /// Whether a line after the given one runs at a time.
  package func hasStep(at time: Int, afterLine line: Int) -> Bool {
    // The steps are in order of time, so halving finds the end of those up to it.
    var range: Range<Int> = steps.indices
    while !range.isEmpty {
      let middle: Int = range.lowerBound + range.count / 2
      range = steps[middle].time <= time ? middle + 1..<range.upperBound : range.lowerBound..<middle
    }
    return steps[..<range.lowerBound].last?.line ?? 0 > line
  }

  /// Removes every change to one setting.
  package mutating func removeSettings(key: String) {
    for index in steps.indices {
      guard case .command(.set(let changes)) = steps[index].action else { continue }
      steps[index].action = .command(.set(changes.filter { $0.key != key }))
    }
  }

  /// The scenario up to a time.
  package func ending(at time: Int) -> Scenario {
    var result: Scenario = self
    (result.steps, result.duration) = (Array(steps.prefix { $0.time <= time }), time)
    return result
  }

  /// Plays the scenario unseen, and returns each step that the call would refuse and each rule that names a stranger.
  package func rehearse(on stage: Stage) -> [LineProblem] {
    var stage: Stage = stage.rehearsal
    var problems: [LineProblem] = []
    let cast: [String] = stage.seats.map(\.id) + arrivals.map(\.id)
    let known: Set<String> = Set(cast)
    let hasGuests: Bool = steps.contains { $0.action == .command(.auto(true)) }

    for step in steps where problems.count < ScenarioReader.mostProblems {
      stage.advance(to: step.time)
      do throws(Problem) {
        switch step.action {
        case .command(let command): try stage.apply(command)
        case .rule(let rule):
          guard let owner = rule.person else { break }
          guard known.contains(owner) || (hasGuests && owner.first == "p") else {
            throw .unknown("participant", owner, among: cast)
          }
        case .resize: break
        }
      } catch {
        problems.append(LineProblem(line: step.line, problem: error))
      }
    }
    return problems
  }

  mutating func append(_ action: Step.Action, line: Int) {
    steps.append(Step(action: action, origin: .line(Int32(clamping: line)), time: duration))
  }
}
