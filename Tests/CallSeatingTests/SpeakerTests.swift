import CallSeating
import GridcallRig
import Testing

struct SpeakerTests {
  /// Samples of one microphone each 100 ms, over a hiss: `#` is loud and anything else is not.
  func speaker(after samples: String, gap: Double) -> Int? {
    var call = grid(
      design(.spotlight) {
        $0.speaker.kind = .latest
        $0.speaker.threshold = 0.1
        $0.speaker.gap = gap
      }, people: 2)
    for (tick, sample) in samples.enumerated() {
      call.apply(.level(1, sample == "#" ? 0.5 : 0.03), at: Double(tick) / 10)
    }
    return call.speaker
  }

  @Test func aGapIsToleratedOnlyWhenAsked() {
    let speech = "#####.######.#####"
    #expect(speaker(after: speech, gap: 0) == nil && speaker(after: speech, gap: 0.1) == 1)
    #expect(speaker(after: "#######...#######", gap: 0.2) == nil && speaker(after: "########..#######", gap: 0.2) == 1)
  }

  @Test(arguments: [String(repeating: ".", count: 99), "######..........", String(repeating: "#..#.", count: 40)])
  func hissCoughsAndTypingNeverWin(samples: String) { #expect(speaker(after: samples, gap: 0.5) == nil) }

  @Test(arguments: Project.seeds(20)) func ofThoseWhoBeginTogetherTheLastEventWins(seed: Int) {
    var dice = Dice(seed: seed)
    var call = grid(people: 6)
    let order = Array((0...5).shuffled(using: &dice).prefix(dice.int(2...6)))
    call.apply(contentsOf: order.map { .level($0, dice.length(0.2...1)) }, at: 1)
    call.advance(to: 60)
    #expect(call.speaker == order.last)
  }

  /// Who holds the stage under `floor` at each second, with one letter a second for each of two microphones.
  func holders(_ first: String, _ second: String) -> String {
    var call = grid(design(.spotlight) { $0.speaker.kind = .floor }, people: 3)
    return zip(first, second).enumerated().map { tick, samples in
      call.apply(
        contentsOf: [.level(1, samples.0 == "#" ? 1 : 0), .level(2, samples.1 == "#" ? 1 : 0)], at: Double(tick))
      call.advance(to: Double(tick) + 0.999)
      return call.speaker.map(String.init) ?? "-"
    }.joined()
  }

  @Test func theHolderKeepsTheFloorUntilTheyStopOrAreTalkedOver() {
    #expect(holders("########", "..##....") == "11111111")
    #expect(holders("####....", "..######") == "11112222")
    #expect(holders("########", "..######") == "11111222")
    #expect(holders("########", "..####..") == "11111211")
  }

  @Test func theFloorsThresholdsAreExact() {
    var call = grid(design(.spotlight) { $0.speaker.kind = .floor }, people: 3)
    call.apply(.level(1, 1), at: 0)
    #expect(call.nextDeadline == 0.7)
    call.apply(contentsOf: [.level(1, 0), .level(2, 1)], at: 0.7)
    call.advance(to: 1.699)
    #expect(call.speaker == 1 && call.nextDeadline == 1.7)
    call.apply(.level(1, 1), at: 2)
    call.advance(to: 4.999)
    #expect(call.speaker == 2 && call.nextDeadline == 5)
  }

  /// Person 1 talks with dropouts, and is sometimes silent. Person 2 only coughs and types.
  @Test(arguments: Project.seeds(10), [0, 0.2]) func noNoiseTakesTheFloor(seed: Int, gap: Double) {
    var dice = Dice(seed: seed)
    var call = grid(
      design(.spotlight) { ($0.speaker.kind, $0.speaker.gap, $0.speaker.threshold) = (.floor, gap, 0.05) }, people: 3)
    var noise: [Bool] = []
    while noise.count < 3000 {
      let typing = (0..<dice.int(5...40)).flatMap { _ in [true] + Array(repeating: false, count: dice.int(1...4)) }
      noise += dice.chance(50) ? typing : Array(repeating: true, count: dice.int(2...12))
      noise += Array(repeating: false, count: dice.int(10...100))
    }
    for (tick, isNoisy) in noise.enumerated() {
      let isHeard = tick / 200 % 2 == 0 && !dice.chance(3)
      call.apply(contentsOf: [.level(1, isHeard ? 0.6 : 0.02), .level(2, isNoisy ? 0.9 : 0.02)], at: Double(tick) / 20)
      #expect(call.speaker != 2)
    }
    #expect(call.speaker == 1)
  }
}
