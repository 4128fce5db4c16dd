import CallSession
import CallStage
import CallText

extension Tile {
  /// Palette entries that white text reads on, and that stand out on dark and light themes alike.
  private static let colors: [UInt8] = [32, 166, 29, 133, 136, 62, 168, 30, 98, 64, 131]

  /// The person's own colour. It follows their arrival, so it is steady and differs from their neighbours'.
  package var ink: Ink { .palette(Self.colors[person.arrival % Self.colors.count]) }

  /// The first letters of the first and last words of the name, or of the id when the name has none.
  package var initials: String {
    let words: [Substring] = DisplayText(person.name).description.split(separator: " ")
    let letters: [Character] = words.compactMap { word in word.first { $0.isLetter || $0.isNumber } }
    guard let first = letters.first ?? words.first?.first ?? person.id.first else { return "?" }
    return (String(first) + (letters.dropFirst().last.map(String.init) ?? "")).uppercased()
  }

  /// The name, or the id for someone whose name shows nothing.
  package var label: String {
    DisplayText(person.name).glyphs.allSatisfy { $0 == " " } ? id : name
  }
}

/// One state of a tile, in words and as a single character for when there is no room.
struct TileState {
  let word: String
  let mark: String
  let style: Style

  /// The marks and what they stand for.
  static let legend: [String] = [
    "★ you   M muted       C camera off", "P pin   D dominant    ! poor network",
    "✗ fail  A audio only  R reconnecting",
  ]

  /// The states that apply, the most pressing first.
  static func states(of tile: Tile, isConnected: Bool, media: MediaContent?) -> [TileState] {
    let person: Participant = tile.person
    let isCamera: Bool = !tile.seat.isShare
    let (bad, warning): (Style, Style) = (Style(ink: .bad, weight: .bold), Style(ink: .warning))
    let meter: String = String("▁▃▅".prefix(person.level < 0.4 ? 1 : person.level < 0.75 ? 2 : 3))

    var states: [TileState] = []
    func add(if applies: Bool, _ word: String, _ mark: String, _ style: Style = .plain) {
      if applies { states.append(TileState(word: word, mark: mark, style: style)) }
    }
    if case .damaged? = media { add(if: true, "cannot show file", "✗", bad) }
    if case .loading? = media { add(if: true, "decoding", "…", .dim) }
    add(if: !isConnected, "not connected", "✗", bad)
    add(if: isConnected && person.hasFailed, person.isPublisher ? "publish failed" : "subscribe failed", "✗", bad)
    add(if: isConnected && person.link == .lost, "reconnecting", "R", bad)
    add(if: person.link == .audioOnly, "audio only", "A", warning)
    add(if: person.link == .poor, "poor network", "!", warning)
    add(if: isCamera && person.isMuted, "muted", "M", warning)
    add(if: isCamera && person.isSpeaking, "\(meter) speaking", meter, Style(ink: .good, weight: .bold))
    add(if: isCamera && !person.isCameraOn, "camera off", "C")
    add(if: tile.isPinned, "pinned", "P")
    add(if: tile.isDominant, "dominant", "D", .dim)
    return states
  }

  /// As many of the states in words as fit, and the rest as marks.
  static func line(_ states: [TileState], width: Int) -> Line {
    let forms: [Line] = (0...states.count).reversed().map { worded in
      let parts: [Line] = states.enumerated().map { Line($0 < worded ? $1.word : $1.mark, $1.style) }
      return Line(joining: parts, with: Line(worded == 0 ? " " : "  "))
    }
    return forms.first { $0.width <= width } ?? Line(joining: states.map { Line($0.mark, $0.style) }, with: Line())
  }
}
