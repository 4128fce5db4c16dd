import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

/// What the inspector shows.
package struct Inspection {
  /// One measure in words.
  package typealias Reading = (name: String, value: String, caveat: String)

  let tile: Tile?
  let reason: String
  let cut: Double?
  let videoShare: Double
  let smallestVideo: LayoutSize?
  let readings: [Reading]

  /// Creates it.
  ///
  /// - Parameters:
  ///   - tile: The selected tile.
  ///   - reason: Why that tile is where it is.
  ///   - cut: The share of its subject that is not seen, if it has one.
  ///   - videoShare: The share of the screen that shows video.
  ///   - smallestVideo: The part that is seen of the smallest picture.
  ///   - readings: The measures that rules can test. A caveat says how one differs from what is seen.
  package init(
    tile: Tile?, reason: String, cut: Double?, videoShare: Double, smallestVideo: LayoutSize?, readings: [Reading]
  ) {
    self.cut = cut
    self.tile = tile
    self.reason = reason
    self.videoShare = videoShare
    self.smallestVideo = smallestVideo
    self.readings = readings
  }
}

/// What is seen on the screen and in the selected tile, and then the measures that rules can test.
struct InspectorPanel {
  private static let textWidth: Int = 28
  static let width: Int = textWidth + 4

  let inspection: Inspection

  func draw(in rect: CellRect, on canvas: inout Canvas) {
    let details = inspection.tile.map(details(of:)) ?? [Line("Select a tile with Tab", .dim)]
    let heading = Line("Measures for rules", .bold)
    let roomy = screen + [Line()] + details + [Line(), heading] + measures
    let lines = roomy.count + 2 <= rect.height ? roomy : screen + details + pairedMeasures
    Panel(title: "Inspector", lines: lines.map { $0.truncated(to: Self.textWidth) }).draw(in: rect, on: &canvas)
    canvas.targets.append((rect, .panel(.inspector)))
  }

  private var screen: [Line] {
    [
      Line(inspection.videoShare.percentText(), .bold) + Line(" of the screen is video"),
      Line(inspection.smallestVideo?.label ?? "", .bold)
        + Line(inspection.smallestVideo == nil ? "" : " is the smallest"),
    ]
  }

  private func details(of tile: Tile) -> [Line] {
    func text(_ size: LayoutSize) -> String { "\(size.width.text(decimals: 1))×\(size.height.text(decimals: 1))" }

    let placement = tile.placed.placement
    let isWhole = placement.visibleFrame.size.area >= tile.placed.pictureArea.size.area * 0.999
    let id = tile.label.description.lowercased() == tile.id.lowercased() ? "" : " \(tile.id)"
    return [
      Line(tile.label, .bold) + Line("\(id) · \(tile.role.name)", .dim)
    ] + reasonRows + [
      Self.row("seen", text(placement.visibleFrame.size) + (isWhole ? " filled" : " fitted")),
      Self.row("crop", "\(placement.lostShare.percentText(decimals: 1)) of \(tile.shape.text)"),
    ] + subjectRows(of: tile) + [
      Self.row("tile", text(tile.frame.size)),
      Self.row("at", "\(tile.frame.x.text(decimals: 1)), \(tile.frame.y.text(decimals: 1))"),
    ]
  }

  private var reasonRows: [Line] {
    guard inspection.reason.count > 21 else { return [Self.row("why", inspection.reason)] }
    return DisplayText(inspection.reason).wrapped(to: Self.textWidth - 4).enumerated().map {
      Line($0 == 0 ? "why" : "", .dim).padded(to: 4) + Line($1)
    }
  }

  private func subjectRows(of tile: Tile) -> [Line] {
    guard let cut = inspection.cut else { return [] }
    guard cut > 0 else { return [Self.row("cut", "nothing")] }
    let edges = tile.placed.edgesThatCutSubject.map(\.name)
    return [Self.row("cut", "\(cut.percentText()) \(edges.isEmpty ? "is covered" : edges.joined(separator: " and "))")]
  }

  private var measures: [Line] { inspection.readings.map { Self.line(for: $0, indent: $0.caveat.isEmpty ? 15 : 9) } }

  /// Two to a line where both fit, for a low terminal.
  private var pairedMeasures: [Line] {
    var lines: [Line] = []
    // The wide ones choose their partners first, since few fit beside them.
    var waiting = inspection.readings.map { Self.line(for: $0, indent: $0.name.count + 1) }
    waiting = waiting.filter { $0.width >= Self.textWidth / 2 } + waiting.filter { $0.width < Self.textWidth / 2 }
    while !waiting.isEmpty {
      let first = waiting.removeFirst()
      let start = max(Self.textWidth / 2 + 1, first.width + 2)
      let second = waiting.firstIndex { start + $0.width <= Self.textWidth }.map { waiting.remove(at: $0) }
      lines.append(second.map { first.padded(to: start) + $0 } ?? first)
    }
    return lines
  }

  private static func line(for reading: Inspection.Reading, indent: Int) -> Line {
    row(reading.name, reading.value, indent: indent) + Line(reading.caveat.isEmpty ? "" : " " + reading.caveat, .dim)
  }

  private static func row(_ label: String, _ value: String, indent: Int = 7) -> Line {
    Line(label, .dim).padded(to: indent) + Line(value)
  }
}
