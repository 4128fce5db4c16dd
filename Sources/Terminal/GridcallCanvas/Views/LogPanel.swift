import GridcallSimulation
import GridcallText

/// One line of the log.
package struct LogEntry {
  let time: Int
  /// The callback that reports it.
  let source: String
  let text: String
  let isTrouble: Bool

  /// Creates an entry at a time in milliseconds.
  package init(time: Int, source: String, text: String, isTrouble: Bool) {
    self.time = time
    self.source = source
    self.text = text
    self.isTrouble = isTrouble
  }
}

/// The latest events below the tiles: in plain words, and where there is room under the names of OpenTok's callbacks.
package struct LogPanel {
  let events: [LogEntry]
  /// How many of the newest lie below what is shown.
  let scroll: Int

  /// Creates the panel.
  package init(events: [LogEntry], scroll: Int) {
    self.events = events
    self.scroll = scroll
  }

  func draw(in rect: CellRect, on canvas: inout Canvas) {
    // The widths are those of the longest time and callback, so that the columns hold still as events come and go.
    let room = rect.width - 4 - 11
    let wordsWidth = min(48, max(min(room, 28), room - SessionEvent.longestDelegateName - 1))
    let lines: [Line] = events.dropLast(scroll).suffix(max(0, rect.height - 2)).map { event in
      let time = event.time.fineClockText + "  "
      let words = Line(event.text, event.isTrouble ? Style(ink: .bad, weight: .bold) : .plain)
      let source = room - wordsWidth >= 12 && words.width <= wordsWidth ? Line(" " + event.source, .dim) : Line()
      return Line(String(repeating: " ", count: max(0, 11 - time.count)) + time, .dim) + words.padded(to: wordsWidth)
        + source
    }
    let title =
      scroll > 0 ? "Events · \(scroll) newer · J" : events.count > lines.count ? "Events · K for earlier" : "Events"
    Panel(title: title, lines: lines).draw(in: rect, on: &canvas)
    canvas.targets.append((rect, .log))
  }
}
