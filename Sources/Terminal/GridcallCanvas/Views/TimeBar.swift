import GridcallText

/// Where playback stands.
package struct PlaybackState: Equatable {
  /// Something that the time line marks. Where several share a column, the last kind shows.
  package enum Mark: Comparable {
    case join, share, brokenRule
  }

  let duration: Int
  let speed: Double
  let isPaused: Bool
  let hasEnded: Bool
  /// The times in milliseconds at which each kind of mark stands.
  package var marks: [Mark: [Int]] = [:]

  /// Creates the state of a scenario that lasts so many milliseconds.
  package init(duration: Int, speed: Double, isPaused: Bool, hasEnded: Bool) {
    self.duration = duration
    self.speed = speed
    self.isPaused = isPaused
    self.hasEnded = hasEnded
  }
}

/// The time line across the window.
struct TimeBar {
  let playback: PlaybackState
  let now: Int

  func draw(in row: CellRect, on canvas: inout Canvas) {
    let state = !playback.isPaused ? "▶ \(playback.speed.text())×" : playback.hasEnded ? "ended" : "paused"
    let end = playback.duration.clockText
    let head = Line(state, .bold).padded(to: 8) + Line(now.fineClockText).padded(to: end.count + 3)
    canvas.write(head, in: row)
    let track = CellRect(
      left: row.left + head.width, top: row.top, right: row.right - end.count - 1, bottom: row.bottom)
    guard track.width >= 2, !track.isEmpty else { return }

    func column(at time: Int) -> Int {
      track.left
        + (time >= playback.duration
          ? track.width - 1 : (2 * time * (track.width - 1) + playback.duration) / (2 * playback.duration))
    }
    canvas.write(Line(end, .dim), in: row, aligned: .right)
    canvas.fill(track, with: "─", .dim)
    canvas.fill(
      CellRect(left: track.left, top: row.top, right: column(at: now), bottom: row.bottom), with: "━",
      Style(ink: .accent))
    let looks: [(PlaybackState.Mark, Glyph, Style)] = [
      (.join, "+", .plain), (.share, "▪", Style(ink: .warning)), (.brokenRule, "✗", Style(ink: .bad, weight: .bold)),
    ]
    for (mark, glyph, style) in looks {
      for place in Set((playback.marks[mark] ?? []).map(column(at:))) {
        canvas.put(glyph, style, column: place, row: row.top)
      }
    }
    canvas.put("●", Style(ink: .accent, weight: .bold), column: column(at: now), row: row.top)
    canvas.targets.append((track, .time))
  }
}
