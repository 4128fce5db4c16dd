import CallLayout
import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallSimulation
import GridcallText

/// A layout as SVG, to scale in points: each tile pale, with the picture that it shows in full colour.
package struct FramesDrawing {
  let scene: Scene
  /// Whether to leave out the words and whatever scrolls below the screen.
  var isThumbnail: Bool = false

  /// A scene as a file of its own.
  package static func document(of scene: Scene) -> String {
    let drawing = FramesDrawing(scene: scene)
    return drawing.element(size: drawing.bounds.size) + "\n"
  }

  /// The drawing at a size, as an element for a page.
  func element(size: LayoutSize) -> String {
    let box: String = [bounds.x, bounds.y, bounds.width, bounds.height].map { $0.text() }.joined(separator: " ")
    let title = "\(scene.layout.name) on \(scene.screenText)"
    let screen = LayoutRect(size: scene.screen)
    let tiles =
      isThumbnail && scene.layout.can(.scroll) ? scene.tiles.filter { $0.frame.intersects(screen) } : scene.tiles

    var parts: [String] = [
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"\(size.width.text())\" height=\"\(size.height.text())\" "
        + "viewBox=\"\(box)\" font-family=\"system-ui, DejaVu Sans, sans-serif\" text-anchor=\"middle\"><title>\(title)</title>",
      Self.rect(bounds, "fill=\"#15171c\""),
    ]
    parts += tiles.sorted { $0.placed.z < $1.placed.z }.map(group(for:))
    parts += scene.geometry.bars.map(group(for:))
    if bounds != screen {
      parts.append(
        Self.rect(
          screen,
          "fill=\"none\" stroke=\"#fff\" stroke-dasharray=\"\((4 * hairline).text())\" stroke-width=\"\(hairline.text())\""
        ))
    }
    return (parts + ["</svg>"]).joined(separator: isThumbnail ? "" : "\n")
  }

  private var hairline: Double { max(scene.screen.width, scene.screen.height) / (isThumbnail ? 130 : 400) }

  /// The screen, and all that lies beyond it.
  private var bounds: LayoutRect {
    guard !isThumbnail else { return LayoutRect(size: scene.screen) }

    let frames: [LayoutRect] =
      [LayoutRect(size: scene.screen), LayoutRect(size: scene.contentSize)] + scene.tiles.map(\.frame)
    let (left, top): (Double, Double) = (frames.map(\.x).min() ?? 0, frames.map(\.y).min() ?? 0)
    let all = LayoutRect(
      x: left, y: top, width: (frames.map(\.maxX).max() ?? 0) - left, height: (frames.map(\.maxY).max() ?? 0) - top)
    return all.size.area < scene.screen.area * 1.000001 ? LayoutRect(size: scene.screen) : all
  }

  private func group(for tile: Tile) -> String {
    let fill = "fill=\"\(tile.ink.rgb?.hex ?? "#888")\""
    let edge =
      "stroke=\"#15171c\" stroke-width=\"\(min(hairline, min(tile.frame.width, tile.frame.height) / 8).text())\""
    // Tiles of a team's own layout may overlap, which should show.
    let opacity = scene.layout.can(.stray) ? " fill-opacity=\".75\"" : ""
    let shapes =
      Self.rect(tile.frame, "\(fill) fill-opacity=\".3\"")
      + (tile.isCount ? "" : Self.rect(tile.placed.placement.visibleFrame, fill + opacity))
      + Self.rect(tile.frame, "fill=\"none\" \(edge)") + outline(ofSubjectIn: tile.placed)
    return isThumbnail ? shapes : "<g><title>\(tile.name.markupEscaped)</title>\(shapes)\(labels(for: tile))</g>"
  }

  /// The part of the subject that is seen. Its outline is red if the rest is cropped away.
  private func outline(ofSubjectIn tile: PageTile) -> String {
    guard let subject = tile.subjectFrame else { return "" }
    let color = tile.edgesThatCutSubject.isEmpty ? "#fff" : "#ff5f5f"
    return Self.rect(
      subject.intersection(tile.placement.visibleFrame),
      "fill=\"#fff\" fill-opacity=\".15\" stroke=\"\(color)\" stroke-width=\"\(hairline.text())\"")
  }

  private func group(for placed: PlacedBar) -> String {
    let frame = placed.frame
    let band = Self.rect(frame, "fill=\"#3a3f4b\"" + (placed.bar.isOverlay ? " fill-opacity=\".7\"" : ""))
    let size = min(7 * hairline, 0.6 * min(frame.width, frame.height))
    guard !isThumbnail, size > 0.5 else { return band }

    let (x, y) = (frame.x + frame.width / 2, frame.y + frame.height / 2)
    let name = DisplayText(placed.bar.name).truncated(to: Int(max(frame.width, frame.height) / size / 0.62))
    let turn = frame.height > frame.width ? " transform=\"rotate(-90 \(x.text()) \(y.text()))\"" : ""
    return "\(band)<g opacity=\".75\"\(turn)>\(Self.text(name, x: x, y: y + size * 0.35, size: size))</g>"
  }

  private func labels(for tile: Tile) -> String {
    let area = tile.placed.pictureArea
    let size = min(area.width / 9, area.height / 4.5, 9 * hairline)
    guard size > 0.5 else { return "" }

    let crop = tile.placed.placement.lostShare
    let detail = tile.isCount ? "more" : tile.frame.size.label + (crop >= 0.005 ? " −\(crop.percentText())" : "")
    let name = tile.label.truncated(to: Int(area.width / size / 0.62))
    let middle = area.x + area.width / 2
    var labels =
      Self.text(name, x: middle, y: area.y + area.height / 2 - size * 0.15, size: size)
      + Self.text(DisplayText(detail), x: middle, y: area.y + area.height / 2 + size, size: size * 0.75)
    for (index, line) in Captions.lines(of: tile.placed.captionHeight > 0 ? tile.caption : "", width: area.width)
      .enumerated()
    {
      labels += Self.text(line, x: middle, y: area.maxY + 25 + Double(index) * Viewport.cell.height, size: 12)
    }
    return labels
  }

  private static func rect(_ frame: LayoutRect, _ attributes: String) -> String {
    "<rect x=\"\(frame.x.text())\" y=\"\(frame.y.text())\" width=\"\(frame.width.text())\" height=\"\(frame.height.text())\" \(attributes)/>"
  }

  private static func text(_ text: DisplayText, x: Double, y: Double, size: Double) -> String {
    "<text x=\"\(x.text())\" y=\"\(y.text())\" font-size=\"\(size.text())\" fill=\"#fff\">\(text.description.markupEscaped)</text>"
  }
}
