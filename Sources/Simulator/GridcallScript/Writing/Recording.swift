import CallLayout
import CallSeating
import GridcallSimulation
import GridcallText

/// Writes steps as a tidy scenario.
///
/// The steps are played again as they are written, so the file is known to open. The terminal's size becomes a `screen`
/// line, which is what makes the frames come out the same.
package struct Recording {
  private var lines: [String] = ["gridcall \(ScenarioReader.version)"]
  private var session: Session = Session(hasOwnLayout: true)
  private var terminal: LayoutSize?
  private var followsTerminal: Bool = true
  private let mediaPath: (String) -> String

  /// The scenario's text. `mediaPath` gives the path to write for each file that is played.
  package static func text(of scenario: Scenario, mediaPath: @escaping (String) -> String) throws(Problem) -> String {
    guard scenario.duration <= Limits.scenarioTime else {
      throw Problem("the call is too long to save: the limit is 24 hours")
    }

    var recording = Recording(mediaPath: mediaPath)
    recording.add(scenario)
    let text = recording.lines.joined(separator: "\n") + "\n"
    guard text.utf8.count <= Limits.scenarioBytes else {
      throw Problem("the call is too long to save: the limit is 16 MB")
    }
    return text
  }

  private init(mediaPath: @escaping (String) -> String) { self.mediaPath = mediaPath }

  private mutating func add(_ scenario: Scenario) {
    // A first `screen` line that the next one replaced would take the place that a flag overrules.
    let choosesScreen = scenario.openingSettings.contains { $0.key == SettingSyntax.screen.key }
    var comments = scenario.comments[...]
    for (index, step) in scenario.steps.enumerated() {
      while let comment = comments.first, comment.line <= step.line ?? 0 {
        wait(until: step.time)
        lines.append(comments.removeFirst().text)
      }
      switch step.action {
      case .command(.set(let settings)) where settings.isEmpty:
        // A line that a flag overruled still counts as the last command, which moved nothing.
        guard !scenario.isSetUp(index) else { continue }
        wait(until: step.time)
        write(.set([.seed(session.settings.seed)]))
      case .command(let command):
        wait(until: step.time)
        add(command)
      case .rule(let rule):
        wait(until: step.time)
        lines.append(rule.text)
      case .resize(let size):
        terminal = size
        guard followsTerminal, index > 0 || !choosesScreen else { continue }
        wait(until: step.time)
        // A terminal may be too small for the bars, where a screen that is written down may not.
        var settings = session.settings
        if step.time == 0, index == 0 { for setting in scenario.openingSettings { setting.apply(&settings) } }
        let command = Command.set([.screen(size)])
        if settings.lackOfRoom(on: size) == nil { write(command) } else { lines.append("# skipped: " + command.text) }
      }
    }
    wait(until: scenario.duration)
    lines += comments.map(\.text)
  }

  private mutating func add(_ command: Command) {
    switch command {
    case .join(var arrival):
      guard (try? session.apply(command)) != nil else { return write(command) }
      // Written out, a dealt name survives another seed and later lists of names.
      if let person = session.world[arrival.id], person.name != arrival.id, !person.isPublisher {
        arrival.name = person.name
      }
      if arrival.isCast, let role = session.world[arrival.id]?.role { arrival.role = .role(role) }
      arrival.media = arrival.media.map(mediaPath)
      lines.append(Command.join(arrival).text)
    case .set(let settings):
      let unchosen = SettingChange.screen(nil)
      if let screen = settings.last(where: { $0.key == unchosen.key }) { followsTerminal = screen == unchosen }
      let layouts = settings.filter { $0.key == SettingTable.layout.key }
      let others = settings.filter { $0.key != SettingTable.layout.key }.map {
        $0 == unchosen ? .screen(terminal) : $0
      }
      write(.set(layouts.suffix(1) + others))
    case .rotate:
      followsTerminal = false
      write(command)
    default:
      write(command)
    }
  }

  private mutating func write(_ command: Command) {
    // A later line may name someone whom the user has since removed. The file must open, and the line not be lost.
    lines.append(((try? session.apply(command)) == nil ? "# skipped: " : "") + command.text)
  }

  private mutating func wait(until time: Int) {
    if time > session.now { lines.append("wait \((time - session.now).durationText)") }
    session.skip(to: time)
  }
}
