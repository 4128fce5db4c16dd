import CallLayout
import CallSeating
import GridcallCall
import GridcallChecking
import GridcallLayoutProgram
import GridcallLive
import GridcallMedia
import GridcallPlayback
import GridcallProcess
import GridcallRealPage
import GridcallScript
import GridcallSimulation
import GridcallText

/// The call that a command line asks for. Every subcommand starts from one, so options mean the same in each.
struct CallSetup {
  private static let mostPanes: Int = TargetReader.mostScreens

  /// The settings given as options.
  var settings: [SettingChange] = []
  /// The team's own layout, if a command or a page was named.
  private(set) var provider: (any OutsideLayout)?
  /// The design, if one was named.
  var design: DesignFile?
  /// The panes of the wall, where several screens or designs were named for a view.
  private(set) var panes: [Wall.Choice] = []
  let media: MediaFeed = MediaFeed()

  private let invocation: Invocation
  /// How many people there are at the start, if that was said.
  private var headcount: Int?
  private var mediaFiles: [String] = []
  private var mediaNotes: [String] = []

  /// Reads the options, but for those that the subcommand reads as lists itself.
  init(_ invocation: Invocation, except listed: [String] = []) throws {
    self.invocation = invocation
    if !listed.contains(Option.layoutCommand.name) {
      guard !invocation.has(.layoutCommand) || !invocation.has(.app) else {
        throw Problem("give --layout-command or --app, not both; compare takes the two side by side")
      }
      provider = try invocation.value(of: .layoutCommand, LayoutCommand.init)
      if let page = try invocation.value(of: .app, invocation.page) { provider = page }
    }
    if !invocation.has(.app), let option = [Option.appScript, .standalone, .browser].first(where: invocation.has) {
      throw Problem("--\(option.name) needs a page; add --app")
    }
    if !listed.contains(Option.design.name) {
      design = try invocation.value(of: .design).map { try DesignFile(named: $0, encodings: invocation.encodings) }
    }
    for (syntax, option) in zip(SettingSyntax.all, Option.settings) where !listed.contains(syntax.key) {
      if let setting = try invocation.value(of: option, syntax.parse) { settings.append(setting) }
    }
    if provider != nil, invocation.values(named: SettingTable.layout.key).isEmpty {
      settings.insert(.layout(.custom), at: 0)
    }
    if !listed.contains(Option.participants.name) {
      headcount = try invocation.value(of: .participants, Self.headcount)
    }

    let paths = invocation.values(named: Option.media.name).map(Paths.expandingHome)
    let listings = try paths.map(MediaFiles.list)
    mediaFiles = listings.flatMap(\.files)
    mediaNotes = listings.compactMap(\.note)
    guard !mediaFiles.isEmpty else { return }
    try MediaLibrary.requireDecoder()
    guard headcount != nil || mediaFiles.count <= Limits.participants else {
      throw Problem(
        "--media names \(mediaFiles.count.groupedText) files, and a call holds at most \(Limits.participants.groupedText) participants; add -n"
      )
    }
  }

  /// Reads the options of a view, which may name several screens and designs. The call itself has the first of each.
  init(forView invocation: Invocation) throws {
    try self.init(invocation, except: [SettingSyntax.screen.key, Option.design.name])
    let screens = try invocation.list(of: SettingSyntax.screen) ?? []
    let designs = try invocation.values(named: Option.design.name).map {
      try DesignFile(named: $0, encodings: invocation.encodings)
    }
    settings += screens.prefix(1)
    design = designs.first
    guard screens.count > 1 || designs.count > 1 else { return }
    guard max(1, screens.count) * max(1, designs.count) <= Self.mostPanes else {
      throw Problem("the wall holds at most \(Self.mostPanes) panes")
    }

    for (index, other) in designs.count > 1 ? designs.map(Optional.some).enumerated() : [nil].enumerated() {
      for screen in screens.count > 1 ? screens.map(Optional.some) : [nil] {
        var alone = adding(screen.map { [$0] } ?? [])
        alone.design = other ?? design
        _ = try alone.scenario(.empty)
        let steps = index == 0 ? nil : other?.steps.map { $0.without(Set(settings.map(\.key))) }
        panes.append(Wall.Choice(screen: screen, design: steps, title: other?.name))
      }
    }
  }

  static func headcount(_ text: String) throws(Problem) -> Int {
    try Values.whole(text, of: "the number of participants", in: 0...Limits.participants)
  }

  /// The same options with further ones, which take the place of any with the same key.
  func adding(_ more: [SettingChange]) -> CallSetup {
    var setup = self
    setup.settings = settings.filter { setting in !more.contains { $0.key == setting.key } } + more
    return setup
  }

  /// The same options with another program for the `custom` layout.
  func using(_ provider: any OutsideLayout) -> CallSetup {
    var setup = self
    setup.provider = provider
    return setup
  }

  /// The file named by `--scenario`.
  func scenarioFile() throws -> ScenarioFile {
    guard let path = invocation.value(of: .scenario) else {
      guard !invocation.has(.at) else { throw Problem("--at needs a scenario; add --scenario FILE") }
      return .empty
    }
    return try ScenarioFile(path: path, encodings: invocation.encodings)
  }

  /// A file's scenario under these options.
  func scenario(_ file: ScenarioFile, terminal: LayoutSize? = nil) throws(ScenarioFailure) -> Scenario {
    try file.scenario(under: opening(terminal: terminal), hasOwnLayout: provider != nil)
  }

  /// What the options add to the head of a scenario.
  func opening(terminal: LayoutSize? = nil) -> Opening {
    // A call always has its publisher, so a call of nobody is one with the publisher out of sight.
    Opening(
      settings: settings + (headcount == 0 ? [SettingTable.selfView(.hide)] : []), design: design, people: people,
      terminal: terminal)
  }

  /// The scenario up to `--at`.
  func scenarioSoFar(_ file: ScenarioFile, terminal: LayoutSize? = nil) throws -> Scenario {
    let scenario = try scenario(file, terminal: terminal)
    return try invocation.value(of: .at, Values.duration).map(scenario.ending) ?? scenario
  }

  /// The call before its first step, for output that is printed once. Frames depend on the shapes of the scenario's
  /// files, so it waits for those; the live view learns them as it goes.
  func call(for scenario: Scenario) throws(Problem) -> Call {
    var call = Call(provider: provider)
    media.add(scenario.mediaPaths)
    try media.finish()
    call.learn(mediaShapes: media.shapes)
    return call
  }

  /// The call played to its end, and turned to `--page`.
  func finished(_ scenario: Scenario) throws -> Timeline {
    var timeline = Timeline(scenario, on: try call(for: scenario))
    timeline.seek(to: scenario.duration)
    if let page = try invocation.value(of: .page, Values.page) { try timeline.edit(.command(.page(page))) }
    try timeline.run.call.requireLayout()
    Console.note(notes(on: [scenario]) + [timeline.run.call.caveat()].compactMap { $0 })
    return timeline
  }

  /// What the user asked for that will have no effect in any of some scenarios.
  func notes(on scenarios: [Scenario]) -> [String] {
    mediaNotes + Scenario.ignoredSettings(in: scenarios, isForPage: invocation.has(.app))
  }

  /// Whether the call starts with pictures on.
  func showsPictures(in scenario: Scenario) -> Bool { invocation.has(.video) || !scenario.mediaPaths.isEmpty }

  /// The publisher is here already, and joins again only to take a file.
  private var people: [Arrival] {
    (0..<max(1, headcount ?? mediaFiles.count)).dropFirst(mediaFiles.isEmpty ? 1 : 0).map { number in
      let file = mediaFiles.isEmpty ? nil : mediaFiles[number % mediaFiles.count]
      return Arrival(
        id: number == 0 ? Participant.publisherID : "p\(number)", caption: file.map(Paths.name), media: file)
    }
  }
}

extension Invocation {
  /// The words that name the same team's layout on another command line.
  var ownLayoutWords: [String] {
    Option.ownLayout.flatMap { option in
      value(of: option).map { ["--\(option.name)"] + (option.placeholder == nil ? [] : [$0]) } ?? []
    }
  }

  /// The words among those that may name the layout's files.
  var ownLayoutFiles: [String] {
    let command = value(of: .layoutCommand).flatMap { try? CommandWords.split($0) } ?? []
    return (command + [value(of: .app), value(of: .appScript)].compactMap { $0 }).map(Paths.expandingHome).filter(
      Files.isPlainFile)
  }

  /// A real page, in the browser that was named.
  func page(_ name: String) throws(Problem) -> RealPage {
    var script: String?
    if let path = value(of: .appScript) {
      script = String(
        decoding: try InputFile(path: Paths.expandingHome(path), encodings: encodings).bytes, as: UTF8.self)
    }
    return try RealPage(name, browser: value(of: .browser), script: script, isStandalone: has(.standalone))
  }
}
