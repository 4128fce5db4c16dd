import GridcallCall
import GridcallRig
import GridcallScenarios
import GridcallScript
import GridcallSimulation
import Testing

@testable import GridcallChecking

struct VerdictTests {
  func verdicts(_ text: String) throws -> [String] {
    try Check(try scenario(text), on: Call()).results.map { Self.words(for: $0.verdict) }
  }

  static func words(for verdict: Verdict) -> String { verdict.untestedReason ?? (verdict == .held ? "held" : "broken") }

  func explored(_ design: String, calls: Int = 12, screens: Scope.StartingScreens = .usual) throws -> Exploration {
    let file = try designFile(design.replacing(";", with: "\n"))
    let scope = Scope(
      screens: file.screens.isEmpty ? screens : .only(file.screens), people: file.target.people,
      without: file.target.without)
    let designs = scope.startingScreens.map { Opening(settings: [$0], design: file).applied(to: Scenario()) }
    let player = try TrialPlayer(designs, on: Call(), in: scope)
    var exploration = Exploration(by: player)
    for number in 0..<calls where !exploration.isOver { try exploration.take(try player.trial(number)) }
    return exploration
  }

  @Test(arguments: [
    ("when people >= 30 then always face >= 5000; join a", "people >= 30 was never true"),
    ("always jumps = 0; join a; join b", "nothing happened once time had passed"),
    ("layout gallery; always stage-changes = 0; wait 1s; join a", "nobody held the stage"),
    ("target people=3..8; always tiles >= 3; join a", "the call never had as many people as the target starts at"),
    ("target people=3..8; always tiles >= 3; join a; join b", "held"),
    ("always cut = 0; join a", "there was no subject in view"),
    ("always smallest /share >= 9000; share you on", "nobody else shared"),
    ("always visible /speaker; join a; speak a; wait 100ms", "nobody else became the speaker"),
    ("always speaker-hidden = 0s; join a; wait 5s", "nobody else became the speaker"),
    ("join a; wait 5s; expect speaker-shown >= 90%", "nobody else spoke"),
    ("always face /stage >= 9000; join a", "nobody held the stage"),
    ("self hide; always letterbox <= 5%", "there was no camera in view"),
    ("join a; share a on; share a off; always crop a/share = 0", "a/share was not in the call"),
    ("set page-size=1 self-stage=on; join a; always crop a = 0", "a was not in view"),
    ("join a; always cut a = 0", "a had no subject"),
    (
      "when people = 3 then always visible /share; join a; share a on; share a off; join b",
      "nobody else shared while people = 3"
    ),
    ("when people >= 2 then always tiles <= 5; join a; leave a", "held"),
    ("always visible /share; join a; share a on; share a off", "held"),
    ("always speaker-hidden = 0s; join a; speak a; wait 1s", "held"),
    ("join a; leave a; expect visible a = no", "held"),
    ("always smallest /share >= 9000; join a; share a on", "broken"),
  ]) func aRuleHoldsOnlyIfItApplied(call: String, verdict: String) throws {
    #expect(try verdicts(call) == [verdict])
  }

  @Test func theSameRuleOnALaterLineIsTestedByItself() throws {
    let call = "join a; always crop /share = 0; share a on; share a off; always crop /share = 0; join b"
    #expect(try verdicts(call) == ["held", "nobody else shared"])
  }

  @Test(arguments: [
    "people >= 40", "people = 31 and shares = 0", "shares >= 9", "pins >= 8 and shares = 2", "wholes >= 7",
    "subjects >= 9 and pins = 0",
    "page = 9", "width = 777 and height = 333", "people = 1 and shares = 3",
  ]) func aSearchIsSteeredToACondition(condition: String) throws {
    let exploration = try explored("layout grid page-size=4; when \(condition) then always tiles = 9999", calls: 2)
    let find = try #require(exploration.finds.first)
    #expect(try verdicts(find.scenario) == ["broken"])
  }

  @Test(arguments: [
    ("target people=1..5; when people >= 6 then always tiles = 0", "the search ends at 5 people"),
    ("target screens=phone; when width > 900 then always tiles = 0", "no screen of the search has such a size"),
    ("target without=shares; always crop /share = 0", "the target is without shares"),
    ("target without=pins; when pins > 0 then always tiles = 0", "the target is without pins"),
    ("when width < 100 and width > 200 then always tiles = 0", "its conditions cannot all hold at once"),
    ("when page = 2 then always tiles = 0", "page = 2 was never true"),
  ]) func aSearchStaysWithinItsTarget(design: String, reason: String) throws {
    #expect(try explored(design, calls: 2).verdicts.map(Self.words) == [reason])
  }

  @Test(arguments: EventKind.optional) func whatAnAppIsWithoutNeverHappens(kind: EventKind) throws {
    let exploration = try explored(
      "target people=1..4 without=\(kind.name); set page-size=2; always hidden = 0", calls: 6)
    #expect(exploration.kindCounts[kind] == nil)
    #expect(exploration.verdicts == [.held])
  }

  @Test func withoutSharesThereIsNoFurtherShareEither() throws {
    var run = Run(Call(), isMeasured: false)
    for number in 0..<12 {
      var generator = CallGenerator(seed: 1, number: number, people: 1...4, without: [.share])
      for _ in 0..<generator.length {
        let move = generator.next(in: &run.call).move
        #expect(!move.text.hasPrefix("share"))
        _ = run.make(move)
      }
    }
  }

  @Test func aSearchGoesOnAfterAFind() throws {
    let exploration = try explored(
      "target people=1..8; always tiles = 99; always overlap = 0; always tiles <= 4; when people > 8 then always tiles = 0"
    )
    #expect(exploration.verdicts.map(Self.words) == ["broken", "held", "broken", "the search ends at 8 people"])
    for find in exploration.finds {
      let first = try Check(try scenario(find.scenario), on: Call()).results.first { $0.verdict.breach != nil }
      #expect(first?.rule == find.breach.rule)
    }
  }

  /// Each claim comes with a twin that no screen can meet.
  static let claims = [
    ("tiles >= 0", "tiles < 0"), ("face >= 0", "face >= 99999"), ("smallest >= 0", "smallest >= 99999"),
    ("cut <= 100%", "cut > 100%"),
    ("letterbox <= 100%", "letterbox > 100%"), ("crop /share <= 100%", "crop /share > 100%"),
    ("face /speaker >= 0", "face /speaker >= 99999"),
    ("smallest /stage >= 0", "smallest /stage >= 99999"), ("cut you <= 100%", "cut you > 100%"),
    ("covered you/share <= 100%", "covered you/share > 100%"), ("speaker-hidden >= 0s", "speaker-hidden < 0s"),
    ("jumps >= 0", "jumps < 0"),
  ]

  @Test(arguments: 1...(Project.runsLongTests ? 40 : 8)) func aRuleThatCannotBeMetNeverHolds(seed: Int) throws {
    var dice = Dice(seed: seed)
    let conditions = [
      "people >= 30", "people = 2", "shares >= 2", "pins = 1", "page = 2", "width < 400", "height > 2000", "wholes > 0",
      "subjects = 0",
    ]
    let head = [
      dice.pick(["layout multiparty", "layout grid page-size=4", "layout spotlight min-tile=120", "layout waterfall"]),
      dice.pick(["self tile", "self float", "self hide"]),
      dice.pick(["target people=1..5", "target screens=phone people=2..6", "target people=1..6 without=shares,speech"]),
    ]
    let rules = (0..<4).map { _ in
      let chosen = (0..<dice.int(0...2)).map { _ in dice.pick(conditions) }
      return (
        start: chosen.isEmpty ? "always " : "when \(chosen.joined(separator: " and ")) then always ",
        claim: dice.pick(Self.claims)
      )
    }

    for turn in rules.indices {
      let lines = head + rules.indices.map { rules[$0].start + ($0 == turn ? rules[$0].claim.1 : rules[$0].claim.0) }
      let design = lines.joined(separator: ";")
      #expect(try explored(design, calls: 3).verdicts[turn] != .held, "\(design)")
      #expect(
        try verdicts(design + "; join a; join b; share a on; speak b; wait 2s; pin b")[turn] != "held", "\(design)")
    }
  }

  @Test(arguments: 0..<8) func hiddenIsTheSameWhetherOrNotEarlierPagesAreRemembered(number: Int) throws {
    // One bar covers the "+N", and the other leaves a tile no room at all.
    let designs = [
      "layout gallery min-tile=150 last-page=match", "layout grid page-size=3 overflow=count; bar b bottom 500 over",
    ]
    var run = try Run(
      Call(),
      playing: ScenarioFile(
        name: "design", text: (designs[number % 2] + "; when pins = 2 then bar wall top 720").replacing(";", with: "\n")
      ).written, isMeasured: false)
    var generator = CallGenerator(seed: 1, number: number, people: 1...12)
    for _ in 0..<generator.length where run.make(generator.next(in: &run.call).move) {
      let pages = run.call.survey().pages
      #expect(run.call.allPagesPass { $0.showsAllItsTiles } == pages.allSatisfy(\.showsAllItsTiles))
    }
  }

  @Test func aFindStaysWithinTheTargetsHeadCounts() throws {
    let find = try #require(try explored("layout grid; target people=1..8; always tiles <= 8", calls: 60).finds.first)
    #expect(try scene(find.scenario).headcount <= 8)
  }
}
