import CallStage
import CallText

/// Where playback stands.
package struct PlaybackState: Equatable {
  let duration: Int
  let speed: Double
  let isPaused: Bool
  let hasEnded: Bool

  /// Creates the state of a scenario that lasts so many milliseconds.
  package init(duration: Int, speed: Double, isPaused: Bool, hasEnded: Bool) {
    (self.duration, self.speed, self.isPaused, self.hasEnded) = (duration, speed, isPaused, hasEnded)
  }
}

/// The row of key hints, as many as fit whole. During playback it shares the row with the timeline.
struct HintBar {
  private typealias Hint = (label: String, text: String, rank: Int)

  let scene: Scene
  let playback: PlaybackState?

  func draw(in row: CellRect, on canvas: inout Canvas) {
    let timeline: Line = playback.map { self.timeline($0, width: row.width * 2 / 5) + Line("  ") } ?? Line()
    var hints: [Hint] = hints
    func width() -> Int { hints.reduce(-2) { $0 + $1.label.utf8.count + $1.text.utf8.count + 3 } }
    while timeline.width + width() > row.width,
      let last = hints.indices.reversed().max(by: { hints[$0].rank < hints[$1].rank })
    {
      hints.remove(at: last)
    }
    canvas.write(
      timeline + Line(joining: hints.map { Line($0.label, .bold) + Line(" " + $0.text, .dim) }, with: Line("  ")),
      in: row)
  }

  private var hints: [Hint] {
    let general: [Hint] = (KeyTable.people + KeyTable.layout + KeyTable.view).compactMap(\.hint)
    let closing: [Hint] = general.filter { $0.rank == 0 }
    if let playback {
      let hints: [Hint] = KeyTable.playback.compactMap(\.hint)
      return hints.map { playback.isPaused && $0.text == "pause" ? ($0.label, "play", $0.rank) : $0 } + closing
    }

    var timely: [Hint] = []
    if scene.pageCount > 1 { timely.append(("PgUp/PgDn", "page", 2)) }
    // A page break that only the terminal causes is not what the simulated screen would show.
    if scene.pageCount > 1, scene.settings.screen != nil, scene.stage.viewport?.pagesSmallBoxes == true {
      timely.append(("z", "true layout", 2))
    }
    if scene.settings.screen != nil { timely.append(("r", "rotate", 3)) }
    if scene.contentSize.height > scene.screen.height { timely.append(("j/k", "scroll", 2)) }
    return general.filter { $0.rank == 1 } + timely + general.filter { $0.rank > 1 } + closing
  }

  private func timeline(_ playback: PlaybackState, width: Int) -> Line {
    let now: Int = scene.stage.now
    let state: String =
      !playback.isPaused ? "▶ \(playback.speed.text())×" : playback.hasEnded ? "ended" : "paused"
    let head: Line = Line(state, .bold).padded(to: 6) + Line(" \(now.clockText).\(now % 1000 / 100) ")
    let tail: Line = Line(" \(playback.duration.clockText)", .dim)

    let length: Int = max(0, width - head.width - tail.width)
    let done: Int = now >= playback.duration ? length : length * now / playback.duration
    return head + Line(String(repeating: "━", count: done), Style(ink: .palette(32)))
      + Line(String(repeating: "─", count: length - done), .dim) + tail
  }
}
