import GridcallCall
import GridcallSimulation

/// One state of a tile, in words and as a single character for when there is no room.
struct TileState {
  let word: String
  let mark: String
  let style: Style
  /// Whether a tile in true pixels needs no words for it: an outline shows speech, and a disc a camera that is off.
  var isDrawnInPixels: Bool = false

  /// The marks and what they stand for.
  static let legend: [String] = [
    "★ you   M muted  H hand  C no camera", "P pin   D dominant    ! poor network",
    "✗ fail  A audio only  R reconnecting", "X video stopped       S put away",
  ]

  /// The states that apply, the most pressing first.
  static func states(of tile: Tile, isConnected: Bool, media: MediaContent?) -> [TileState] {
    guard let person = tile.person else { return [] }

    let isFirst = tile.furtherStream == nil
    let (bad, warning): (Style, Style) = (Style(ink: .bad, weight: .bold), Style(ink: .warning))
    let meter = person.level < 0.4 ? "▁" : person.level < 0.75 ? "▁▃" : "▁▃▅"

    var states: [TileState] = []
    func add(
      if applies: Bool, _ word: @autoclosure () -> String, _ mark: String, _ style: Style = .plain,
      isDrawnInPixels: Bool = false
    ) {
      if applies { states.append(TileState(word: word(), mark: mark, style: style, isDrawnInPixels: isDrawnInPixels)) }
    }
    if case .damaged? = media { add(if: true, "cannot show file", "✗", bad) }
    if case .loading? = media { add(if: true, "decoding", "…", .dim) }
    add(if: !isConnected, "not connected", "✗", bad)
    add(if: isConnected && person.hasFailed, person.isPublisher ? "publish failed" : "subscribe failed", "✗", bad)
    add(if: isConnected && person.link == .lost, "reconnecting", "R", bad)
    add(if: person.link == .audioOnly, "audio only", "A", warning)
    add(if: person.link == .poor, "poor network", "!", warning)
    add(if: tile.isStopped, "you stopped video", "X", warning)
    add(if: isFirst && person.isMuted, "muted", "M", warning)
    add(
      if: isFirst && person.isSpeaking, "\(meter) speaking", meter, Style(ink: .good, weight: .bold),
      isDrawnInPixels: true)
    add(if: isFirst && person.isHandRaised, "hand up", "H", warning)
    add(if: isFirst && !person.isCameraOn, "camera off", "C", isDrawnInPixels: true)
    add(if: tile.facts[.pinned].isOn, "pinned", "P")
    add(if: tile.isPutAway, "put away", "S")
    add(if: tile.isDominant, "dominant", "D", .dim, isDrawnInPixels: true)
    return states
  }

  /// As many of the states in words as fit, and the rest as marks.
  static func line(_ states: [TileState], width: Int) -> Line {
    guard !states.isEmpty else { return Line() }

    let forms: [Line] = (0...states.count).reversed().map { worded in
      let parts = states.enumerated().map { Line($0 < worded ? $1.word : $1.mark, $1.style) }
      return Line(joining: parts, with: Line(worded == 0 ? " " : "  "))
    }
    return forms.first { $0.width <= width } ?? Line(joining: states.map { Line($0.mark, $0.style) }, with: Line())
  }
}
