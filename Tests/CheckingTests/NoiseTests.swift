import CallLayout
import CallSeating
import Foundation
import GridcallRig
import Testing

/// `speaker-adapt`, on the levels of a real voice.
struct NoiseTests {
  func grid() -> CallGrid<String> {
    var design = Design(layout: .grid)
    design.pageSize = 2
    design.speaker.kind = .floor
    design.speaker.gap = 0.3
    design.speaker.adapts = true
    var grid = CallGrid(local: "you", design: design, screen: LayoutSize(width: 390, height: 844))
    grid.apply(contentsOf: [.joined("ana"), .joined("ben")], at: 0)
    return grid
  }

  /// The first 1.5 s of speech, with each level as a share of the loudest.
  func voice(column: Int) throws -> [(time: Double, level: Double)] {
    let path = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/Data/webrtc-levels.csv"
    let rows = try String(contentsOfFile: path, encoding: .utf8).split(whereSeparator: \.isNewline).dropFirst()
      .map { $0.split(separator: ",").compactMap { Double($0) } }
    let speech = rows.filter { (0.3...1.8).contains($0[0]) }
    let peak = try #require(speech.map { $0[column] }.max())
    return speech.map { ($0[0] - speech[speech.startIndex][0], $0[column] / peak) }
  }

  @Test(arguments: [1, 2], [(0.012, 0.0), (0.15, 0.02), (0.5, 0.05)])
  func aQuietVoiceOrOneOverNoiseComesIntoView(column: Int, sound: (peak: Double, noise: Double)) throws {
    var call = grid()
    call.apply(.level("ben", sound.noise), at: 1)
    for sample in try voice(column: column) {
      call.apply(.level("ben", hypot(sample.level * sound.peak, sound.noise)), at: 10 + sample.time)
    }
    #expect(call.tiles.map(\.id.owner) == ["you", "ben"])
  }

  @Test(arguments: [true, false]) func aFanThatIsSwitchedOnTakesNoSeat(isSentOnce: Bool) {
    var dice = Dice(seed: 1)
    var call = grid()
    call.apply(.level("ben", 0), at: 0)
    for tick in 0..<(isSentOnce ? 1 : 15) {
      call.apply(.level("ben", dice.length(0.017...0.023)), at: 5 + Double(tick) / 5)
    }
    call.advance(to: 8.4)
    #expect(call.speaker == nil)
    #expect(!call.isSpeaking("ben"))
    #expect(call.tiles.map(\.id.owner) == ["you", "ana"])
  }

  @Test func aClickBeforeAFanMakesItNoVoice() {
    var call = grid()
    for (time, level) in [(0, 0), (5, 0.1), (5.1, 0.04)] { call.apply(.level("ben", level), at: time) }
    call.advance(to: 60)
    #expect(call.speaker == nil)
  }

  @Test func oneSteadyHighLevelIsSpeech() {
    var call = grid()
    call.apply(.level("ben", 0.6), at: 1)
    call.advance(to: 60)
    #expect(call.speaker == "ben")
    #expect(call.isSpeaking("ben"))
  }

  @Test(arguments: 1...10) func repeatsOfALevelChangeNothing(seed: Int) {
    var dice = Dice(seed: seed)
    var (sampled, changed) = (grid(), grid())
    var levels = ["ana": -1.0, "ben": -1]
    for tick in 0..<400 {
      let (id, time) = (dice.pick(["ana", "ben"]), Double(tick) / 10 + 0.01)
      let level =
        levels[id].flatMap { $0 < 0 || dice.int(0...7) == 0 ? nil : $0 } ?? dice.pick([0, 0.004, 0.02, 0.08, 0.6])
      sampled.apply(.level(id, level), at: time)
      if level == levels[id] { changed.advance(to: time) } else { changed.apply(.level(id, level), at: time) }
      levels[id] = level
      #expect(sampled.speaker == changed.speaker, "at \(time)")
    }
  }

  /// A call in which three microphones waver between nearly nothing and a level.
  struct NoisyCall {
    var grid = CallGrid(local: "you", design: Design(), screen: LayoutSize(width: 390, height: 844))
    var dice = Dice(seed: 7)
    var time = 0.0
    let noise: Double

    init(noise: Double) {
      self.noise = noise
      grid.apply(contentsOf: ["ana", "ben", "cy", "dee"].map { .joined($0) }, at: 0)
    }

    /// The share of some seconds for which the talker was the speaker. Without a peak, they only pause.
    mutating func go(seconds: Int, talker: String, peak: Double?) -> Double {
      let ticks = (0..<10 * seconds).count { tick in
        time += 0.1
        for id in ["ana", "ben", "cy", "dee"] {
          let voice = id == talker && tick % 5 != 4 ? (peak ?? 0) * dice.length(0.5...1) : 0
          grid.apply(.level(id, max(voice, id == "ana" ? 0 : noise * dice.length(0.03...1))), at: time)
        }
        return grid.speaker == talker
      }
      return Double(ticks) / Double(10 * seconds)
    }
  }

  @Test(arguments: [0.005, 0.01, 0.02, 0.03]) func aClearTalkerDoesNotLoseToWaveringNoise(noise: Double) {
    var call = NoisyCall(noise: noise)
    _ = call.go(seconds: 3, talker: "ana", peak: nil)
    let shares = (0..<8).map { _ in
      (5 * call.go(seconds: 5, talker: "ana", peak: 0.2) + call.go(seconds: 1, talker: "ana", peak: nil)) / 6
    }
    #expect(shares.reduce(0, +) / 8 >= 0.9)
  }

  @Test func someoneWhoseNoiseWasDrownedIsHeardWhenTheySpeak() {
    var call = NoisyCall(noise: 0.01)
    _ = call.go(seconds: 10, talker: "ana", peak: 0.3)
    #expect(call.go(seconds: 3, talker: "ben", peak: 0.2) >= 0.5)
  }

  @Test(arguments: [1, 2]) func aQuietVoiceIsHeardAsSoonAsALoudOneHasEnded(column: Int) throws {
    var call = grid()
    call.apply(.level("ana", 0.8), at: 1)
    call.apply(.level("ana", 0), at: 10)
    for sample in try voice(column: column) { call.apply(.level("ben", sample.level * 0.012), at: 10 + sample.time) }
    #expect(call.speaker == "ben")
  }
}
