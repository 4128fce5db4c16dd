import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallLive
import GridcallPlayback
import GridcallRig
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

/// A moment must be the same however it is reached, and wherever it is shown.
struct AgreementTests {
  struct Moment: Equatable {
    let tiles: [Tile]
    let readings: Readings

    init(_ run: inout Run) {
      tiles = run.call.scene().tiles
      readings = run.readings()
    }

    init(_ timeline: inout Timeline) {
      timeline.measure()
      self.init(&timeline.run)
    }

    /// As `check` and `compare` get there.
    init(_ scenario: Scenario) throws {
      var run = Run(Call(), isMeasured: true)
      try run.play(scenario)
      self.init(&run)
    }
  }

  @Test(arguments: Project.seeds(12)) func jumpingSeekingAndSteppingAgree(seed: Int) throws {
    var dice = Dice(seed: seed)
    let scenario = try scenario(dice.call(length: 150))
    var wanderer = Timeline(scenario, on: Call())
    var stepper = Timeline(scenario, on: Call())
    for time in (0..<6).map({ _ in dice.int(0...scenario.duration) }) {
      let wanted = try Moment(scenario.ending(at: time))
      wanderer.seek(to: time)
      stepper.seek(to: 0)
      while stepper.nextDue ?? .max <= time, stepper.position < scenario.ending(at: time).steps.count {
        stepper.step(forward: true)
        _ = stepper.run.readings()
      }
      stepper.seek(to: time)
      #expect(Moment(&wanderer) == wanted && Moment(&stepper) == wanted)
    }
  }

  @Test(arguments: Project.seeds(16)) func aLiveCallAgreesWithItsRecording(seed: Int) throws {
    var dice = Dice(seed: seed)
    var driver = try Driver(dice.call(length: 20), columns: 120, rows: 40)
    for _ in 0..<80 {
      driver.pass(dice.pick([0, 100, 700, 2500]))
      if dice.int(0...5) == 0 { driver.resize(dice.int(60...120), dice.int(8...40)) }
      driver.type(dice.pick("aaaad\t\t  mvStnxpA12345srfoujkiz".map(String.init)))
    }
    let recorded = try scenario(try driver.call.timeline.recording { $0 })
    #expect(try Moment(&driver.call.timeline) == Moment(recorded))
  }

  @Test(arguments: Project.seeds(12)) func theTerminalChangesNoSeatAndNoMeasure(seed: Int) throws {
    var dice = Dice(seed: seed)
    let scenario = try scenario("screen laptop;" + dice.call(length: 80))
    var driver = Driver(playing: scenario, columns: 60, rows: 10)
    while !driver.call.timeline.hasEnded {
      driver.pass(3000)
      driver.resize(dice.int(1...120), dice.int(1...40))
    }
    #expect(try Moment(&driver.call.timeline) == Moment(scenario))
  }

  @Test func aSmallTerminalReseatsNobody() throws {
    var driver = try Driver(joins("p1 p2 p3 p4 p5 p6 p7") + "speak p7; wait 2s", columns: 120, rows: 40)
    for (columns, rows) in [(60, 10), (120, 40)] {
      driver.pass(1000)
      driver.resize(columns, rows)
    }
    #expect(driver.ids == "you p1 p2 p3 p4 p5 p6 p7")
  }

  @Test func aRuleAtThePromptKnowsThePast() throws {
    var driver = try Driver("layout spotlight; join a; join b; wait 1s; pin b; wait 1s; unpin b")
    driver.type(":expect stage-changes = 0\n")
    #expect(driver.call.notice?.text.hasPrefix("wanted stage-changes = 0, got 2") == true)
  }

  @Test func aScenarioWithRulesIgnoresTheTerminal() throws {
    var driver = try Driver("always pages = 1; always smallest >= 40;" + (1...20).map { "join p\($0);" }.joined())
    #expect(driver.call.timeline.run.call.session.screen == Screens.headless && !driver.screen.contains("rule broken"))
  }

  @Test(arguments: Project.seeds(8)) func drawingLeavesTheTimelineAlone(seed: Int) throws {
    var dice = Dice(seed: seed)
    var driver = try Driver("set page-size=3")
    for _ in 0..<60 {
      driver.call.handle(.character(dice.pick(Array("aaad\tjk3214u".unicodeScalars))))
      let steps = driver.call.timeline.scenario.steps
      _ = driver.canvas
      #expect(driver.call.timeline.scenario.steps == steps)
    }
  }

  /// An `always` rule must break exactly when a plain test after every event and every millisecond would.
  @Test(arguments: Project.seeds(12)) func alwaysIsDatedLikeAnExpectAtEveryMoment(seed: Int) throws {
    var dice = Dice(seed: seed)
    let call = dice.call(length: 60)
    let rules = (0..<10).map { _ in
      dice.pick([
        "speaker-hidden <= \(dice.int(0...3000))ms", "speaker-hidden < \(dice.int(1...3000))ms", "pages = 1",
        "stage-changes <= \(dice.int(0...3))", "tiles < \(dice.int(2...8))", "tiles <= \(dice.int(2...8))",
        "smallest >= \(dice.int(50...300))", "moved <= \(dice.int(0...5))", "visible you",
        "jumps <= \(dice.int(0...6))", "replaced = 0", "speaker-shown >= \(dice.int(0...9))0%", "covered < 5%",
        "visible g1 = no",
      ])
    }
    let whole = try scenario(rules.map { "always \($0);" }.joined() + call + "join g1")
    var run = Run(Call(), isMeasured: true)
    try run.play(whole)

    var probe = Timeline(whole.withoutRules, on: Call())
    func holds(_ rule: Rule) throws -> Bool {
      var copy = probe
      try copy.edit(.rule(rule))
      return copy.run.breaches.isEmpty
    }
    probe.measure()
    for breach in run.breaches {
      probe.seek(to: breach.time, line: breach.lastLine)
      if probe.run.eventCount == breach.eventCount { #expect(try !holds(breach.rule), "\(breach.summary)") }
    }
    probe = Timeline(whole.withoutRules, on: Call())
    probe.measure()
    while !probe.hasEnded {
      probe.step(forward: true)
      for step in whole.steps.prefix(rules.count) {
        let end = run.breaches.first { $0.origin == step.origin }?.time ?? .max
        if let rule = step.rule, probe.now < end { #expect(try holds(rule), "\(rule.text) at \(probe.now)") }
      }
    }
  }

  @Test(arguments: Project.seeds(12)) func nothingReachesYouWhileYouAreCutOff(seed: Int) throws {
    var dice = Dice(seed: seed)
    var timeline = try played("layout spotlight page-size=4; join a; join b; network you lost")
    let (tiles, events) = (timeline.run.call.scene().tiles, timeline.run.call.session.eventCount)
    for _ in 0..<25 {
      let id = dice.pick(["a", "b", "c"])
      let commands: [Command] = [
        .join(Arrival(id: id)), .leave(id), .speak(id, level: 0.6), .share(id, isOn: true),
        .fact(.muted, of: id, .flag(true)),
        .shape(id, .portrait), .network(id, .poor),
      ]
      try? timeline.edit(.command(dice.pick(commands)))
      timeline.skip(1000)
    }
    #expect(timeline.run.call.scene().tiles == tiles && timeline.run.call.session.eventCount == events)

    try timeline.edit(.command(.network("you", .good)))
    let call = timeline.run.call
    #expect(Set(call.seated.map(call.id(of:))) == Set(call.session.world.tileIDs))
  }
}

extension Dice {
  /// A scenario that plays, with every kind of command.
  mutating func call(length: Int) -> String {
    var session = Session()
    var lines: [String] = []
    while lines.count < length {
      let id = pick(["you"] + (1...9).map { "g\($0)" })
      let layout = pick(["multiparty", "gallery", "spotlight", "spotlight", "waterfall"])
      let line = pick([
        "join \(id) shape=\(pick(["16:9", "9:16", "4:3"]))", "join \(id)", "join \(id)", "leave \(id)", "speak \(id)",
        "speak \(id)", "quiet \(id)", "wait \(int(1...3000))ms", "wait 2s", "wait 1s",
        "share \(id) \(pick(["on", "off"]))",
        "\(pick(["pin", "unpin", "mute", "unmute"])) \(id)", "network \(id) \(pick(["good", "good", "poor", "lost"]))",
        "layout \(layout) page-size=\(pick(["2", "4", "default"])) min-tile=\(pick(["200x150", "default"]))",
        pick(["page 1", "page 2", "self float", "self tile", "self hide", "camera \(id) off", "camera \(id) on"]),
        pick([
          "set seats=steady stack=\(pick(["on", "off"]))", "set seats=steady",
          "set overflow=\(pick(["count", "pages"]))",
          "set camera-off=\(pick(["last", "hide", "tile"]))", "set bring=speaker,share,hand,pin self-stage=off",
          "set last-page=match float-corner=auto", "set direction=rtl scale=2", "set speaker=floor", "hand \(id) on",
          "bar keys bottom 30\(pick(["", " over"]))", "bar keys off", "dominant \(id)", "dominant auto",
          "when people <= \(int(1...4)) then layout spotlight self=float", "when shares > 0 then bar title top 20",
        ]),
      ])
      if case .command(let command)? = try? Statement.parse(line), (try? session.apply(command)) == nil { continue }
      if case .wait(let time)? = try? Statement.parse(line) { session.skip(to: session.now + time) }
      lines.append(line)
    }
    return lines.map { $0 + ";" }.joined()
  }
}
