import CallSeating
import Rig
import Testing

struct SpeakerTests {
  /// Samples of one microphone each 100 ms, over a hiss: `#` is loud and anything else is not.
  func speaker(after samples: String, gap: Double) -> Int? {
    var call = grid(
      design(.spotlight) {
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

  @Test(arguments: 1...20) func ofThoseWhoBeginTogetherTheLastEventWins(seed: Int) {
    var dice = Dice(seed: seed)
    var call = grid(people: 6)
    let order = Array((0...5).shuffled(using: &dice).prefix(dice.int(2...6)))
    call.apply(contentsOf: order.map { .level($0, dice.length(0.1...1)) }, at: 1)
    call.advance(to: 60)
    #expect(call.speaker == order.last)
  }
}
