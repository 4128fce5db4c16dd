import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

/// One tile as SVG, with its corner at the origin, as `<call-grid>` shows it.
struct TileDrawing {
  private static let paper: String = ##"fill="#23272f""##
  private static let centred: String = #"text-anchor="middle""#
  /// A tile with a shorter side is only a patch of its person's colour.
  private static let leastDetailed: Double = 16
  /// The height of a label, its distance from the tile's edges, and the sizes of its text and icons.
  private static let labelHeight: Double = 21
  private static let margin: Double = 6
  private static let textSize: Double = 13
  private static let iconSize: Double = 16

  let tile: Tile
  let scene: Scene

  private var bounds: LayoutRect { LayoutRect(size: tile.frame.size) }
  private var pictureArea: LayoutRect { within(tile.placed.pictureArea) }
  private var color: String { #"fill="\#(tile.ink.rgb?.hex ?? "#888")""# }

  func markup(with stencils: inout Stencils) -> String {
    guard bounds.size.shorterSide >= Self.leastDetailed else { return SVG.rect(bounds, color) }
    let radius = scene.isRounded(tile) ? min(Scene.cornerRadius, bounds.size.shorterSide / 4) : 0
    let content = PictureView(of: scene).content(of: tile)
    var parts = [SVG.rect(bounds, Self.paper)]
    parts.append(content.map { picture(isFrozen: $0.isFrozen, with: &stencils) } ?? standIn)
    if !tile.isCount, pictureArea.height >= 2 * Self.labelHeight + Self.margin {
      parts += [label(isFrozen: content?.isFrozen == true, with: &stencils), marks(with: &stencils)]
    }
    parts += [caption, outline(radius: radius)]
    return "<g \(stencils.clip(to: bounds.size, radius: radius))>\(SVG.title(tile.name))\(parts.joined())</g>"
  }

  private func within(_ frame: LayoutRect) -> LayoutRect { frame.moved(x: -tile.frame.x, y: -tile.frame.y) }

  private func picture(isFrozen: Bool, with stencils: inout Stencils) -> String {
    let seen = within(tile.placed.placement.visibleFrame)
    let whole = stencils.picture(
      of: tile, in: within(tile.placed.placement.frame), by: PictureView(of: scene), seed: scene.seed)
    let cropped = #"<svg \#(SVG.place(seen)) viewBox="\#(SVG.box(seen))">\#(whole)</svg>"#
    return isFrozen ? "<g \(stencils.fading())>\(cropped)</g>" : cropped
  }

  /// The count of a "+N", the news that you stopped the video, or else initials on a disc.
  private var standIn: String {
    let (x, y, side) = (pictureArea.width / 2, pictureArea.height / 2, pictureArea.size.shorterSide)
    if tile.isCount { return SVG.text(tile.label, x: x, y: y, size: min(22, side / 3), Self.centred) }
    if tile.isStopped {
      return SVG.text(DisplayText("You stopped this video"), x: x, y: y, size: min(20, x / 7), Self.centred)
    }
    let diameter = min(0.42 * side, 128)
    let disc = pictureArea.centering(LayoutSize(width: diameter, height: diameter))
    return SVG.rect(disc, radius: diameter / 2, color)
      + SVG.text(tile.label.initials, x: x, y: y, size: 0.4 * diameter, Self.centred)
  }

  /// The name and the role, after the icons of the microphone and the network. The role gives way first.
  private func label(isFrozen: Bool, with stencils: inout Stencils) -> String {
    let icons: [(icon: Stencils.Icon, color: String)] =
      (tile.firstCameraOwner?.isMuted == true ? [(.muted, "#ff9592")] : []) + (isFrozen ? [(.frozen, "#ffd24d")] : [])
    let textStart = 2 * Self.margin + Double(icons.count) * (Self.iconSize + 2)
    let room = bounds.width - textStart - 2 * Self.margin
    let full =
      tile.firstCameraOwner?.role.flatMap { $0.text == tile.name ? nil : DisplayText("\(tile.label) · \($0.text)") }
      ?? tile.label
    let words = SVG.fitting(
      SVG.width(of: full, size: Self.textSize) <= room ? full : tile.label, in: room, size: Self.textSize)
    guard words.width > 1 || !icons.isEmpty else { return "" }

    let box = LayoutRect(
      x: Self.margin, y: pictureArea.maxY - Self.margin - Self.labelHeight,
      width: textStart + SVG.width(of: words, size: Self.textSize), height: Self.labelHeight)
    var markup = SVG.rect(box, radius: 6, ##"fill="#000" fill-opacity=".67""##)
    for (index, mark) in icons.enumerated() {
      let x = 2 * Self.margin - 2 + Double(index) * (Self.iconSize + 2)
      let frame = LayoutRect(x: x, y: box.y + 2.5, width: Self.iconSize, height: Self.iconSize)
      markup += stencils.icon(mark.icon, in: frame, color: mark.color)
    }
    let middle = (textStart + box.maxX - Self.margin) / 2
    return markup + SVG.text(words, x: middle, y: box.y + box.height / 2, size: Self.textSize, Self.centred)
  }

  /// A raised hand in the first corner, and a pin in the other.
  private func marks(with stencils: inout Stencils) -> String {
    let side = Self.labelHeight + 3
    func mark(_ icon: Stencils.Icon, x: Double, on paper: String) -> String {
      let box = LayoutRect(x: x, y: Self.margin, width: side, height: side)
      return SVG.rect(box, radius: 6, #"fill="\#(paper)""#) + stencils.icon(icon, in: box.grown(by: -4), color: "#111")
    }
    return (tile.firstCameraOwner?.isHandRaised == true ? mark(.hand, x: Self.margin, on: "#ffd24d") : "")
      + (tile.facts[.pinned].isOn ? mark(.pin, x: bounds.width - Self.margin - side, on: "#fff") : "")
  }

  private var caption: String {
    guard tile.placed.captionHeight > 0 else { return "" }
    return Captions.lines(of: tile.caption, width: bounds.width).enumerated().map { row, line in
      let y = pictureArea.maxY + (Double(row) + 1.25) * Captions.cell.height
      return SVG.text(line, x: bounds.width / 2, y: y, size: Self.textSize, Self.centred)
    }.joined()
  }

  /// A float needs an edge to stand out from the tile below it, and tiles that touch from each other.
  private func outline(radius: Double) -> String {
    if tile.firstCameraOwner?.isSpeaking == true {
      return SVG.rect(bounds, radius: radius, ##"fill="none" stroke="#4cc38a" stroke-width="6""##)
    }
    guard tile.role == .float || radius == 0 else { return "" }
    return SVG.rect(bounds, radius: radius, ##"fill="none" stroke="#585858" stroke-width="2""##)
  }
}
