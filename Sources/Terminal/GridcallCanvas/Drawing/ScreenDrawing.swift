import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

extension Scene {
  /// The radius of a tile's corners in points, as `<call-grid>` has it.
  static let cornerRadius: Double = 10

  /// Round corners between tiles that touch would leave holes.
  func isRounded(_ tile: Tile) -> Bool { geometry.gap > 0 || layout.can(.scroll) || tile.role == .float }
}

/// A screen as SVG, to scale in points. Every file and page that shows a screen has it from here.
package struct ScreenDrawing {
  /// What the element that holds a drawing must set.
  package static let attributes: String = ##"font-family="system-ui, DejaVu Sans, sans-serif" fill="#f2f4f7""##

  private let scene: Scene

  /// Creates the drawing of a scene.
  package init(_ scene: Scene) { self.scene = scene }

  /// A file of its own. It also shows all that scrolls or strays beyond the screen.
  package var document: String {
    var stencils = Stencils()
    let frames = [screen, LayoutRect(size: scene.contentSize)] + scene.tiles.map(\.frame)
    let (left, top) = (frames.map(\.x).min() ?? 0, frames.map(\.y).min() ?? 0)
    let bounds = LayoutRect(
      x: left, y: top, width: (frames.map(\.maxX).max() ?? 0) - left, height: (frames.map(\.maxY).max() ?? 0) - top)
    let edge = SVG.rect(screen, ##"fill="none" stroke="#fff" stroke-dasharray="8" stroke-width="2""##)
    let content = markup(of: scene.tiles, in: bounds, with: &stencils) + (bounds.isClose(to: screen) ? "" : edge)
    let size = #"width="\#(SVG.number(bounds.width))" height="\#(SVG.number(bounds.height))""#
    return #"<svg xmlns="http://www.w3.org/2000/svg" \#(size) viewBox="\#(SVG.box(bounds))" \#(Self.attributes)>"#
      + SVG.title("\(scene.layout.name) on \(scene.screenText)") + "\n" + stencils.definitions + "\n" + content
      + "</svg>\n"
  }

  /// The tiles of the screen itself, from the back to the front.
  package var tiles: [Tile] { scene.tiles.filter { $0.frame.intersects(screen) }.sorted { $0.placed.z < $1.placed.z } }

  /// What lies behind the tiles.
  package var background: String { background(of: screen) }

  /// What lies in front of them: the bars, with the page's number, and the device's own insets.
  package var foreground: String {
    let bars = scene.geometry.bars
    let pager = bars.lastIndex { $0.frame.width > $0.frame.height }
    return bars.indices.map { bar(bars[$0], hasPager: $0 == pager) }.joined() + (pager == nil ? floatingPager : "")
      + insets
  }

  /// An element for a page, which must also hold the stencils.
  package func element(width: Double, with stencils: inout Stencils) -> String {
    let shown = scene.tiles.isEmpty ? "nobody" : scene.tiles.map(\.label.description).listed
    return #"<svg class="screen" width="\#(SVG.number(width))" viewBox="\#(SVG.box(screen))" \#(Self.attributes) "#
      + #"role="img" aria-label="\#("A screen that shows \(shown)".markupEscaped)">"#
      + markup(of: tiles, in: screen, with: &stencils) + "</svg>"
  }

  /// One tile, with its corner at the origin.
  package func look(of tile: Tile, with stencils: inout Stencils) -> String {
    TileDrawing(tile: tile, scene: scene).markup(with: &stencils)
  }

  private var screen: LayoutRect { LayoutRect(size: scene.screen) }

  private var pageText: DisplayText? {
    scene.pageCount > 1 ? DisplayText("‹  \(scene.page) / \(scene.pageCount)  ›") : nil
  }

  private func background(of bounds: LayoutRect) -> String { SVG.rect(bounds, ##"fill="#121418""##) }

  private func markup(of tiles: [Tile], in bounds: LayoutRect, with stencils: inout Stencils) -> String {
    let groups = tiles.sorted { $0.placed.z < $1.placed.z }.map { tile in
      #"<g transform="translate(\#(SVG.number(tile.frame.x)) \#(SVG.number(tile.frame.y)))">"#
        + look(of: tile, with: &stencils) + "</g>\n"
    }
    return background(of: bounds) + groups.joined() + foreground
  }

  private func bar(_ placed: PlacedBar, hasPager: Bool) -> String {
    let frame = placed.frame
    let band = SVG.rect(frame, ##"fill="#2b2f38""## + (placed.bar.isOverlay ? #" fill-opacity=".8""# : ""))
    let size = min(15, 0.6 * frame.size.shorterSide)
    let (x, y) = (frame.x + frame.width / 2, frame.y + frame.height / 2)
    let name = SVG.fitting(DisplayText(placed.bar.name), in: max(frame.width, frame.height), size: max(1, size))
    let turn = frame.height > frame.width ? #" transform="rotate(-90 \#(SVG.number(x)) \#(SVG.number(y)))""# : ""
    let pager =
      hasPager ? pageText.map { SVG.text($0, x: frame.maxX - 14, y: y, size: size, #"text-anchor="end""#) } : nil
    return band + SVG.text(name, x: x, y: y, size: size, ##"text-anchor="middle" fill="#aab1bb""## + turn)
      + (pager ?? "")
  }

  private var floatingPager: String {
    guard let pageText else { return "" }
    let safe = screen.inset(by: scene.geometry.surface.safeArea)
    let width = SVG.width(of: pageText, size: 13)
    let box = LayoutRect(x: safe.maxX - width - 6, y: safe.maxY - 30, width: width, height: 24)
    return SVG.rect(box, radius: 12, ##"fill="#000" fill-opacity=".73""##)
      + SVG.text(pageText, x: box.x + width / 2, y: box.y + 12, size: 13, #"text-anchor="middle""#)
  }

  /// The device's own strips are darker, and have a hint of its camera and of its home bar.
  private var insets: String {
    let (insets, size) = (scene.geometry.surface.safeArea, scene.screen)
    let safe = screen.inset(by: insets)
    guard safe != screen else { return "" }
    func outline(_ frame: LayoutRect) -> String {
      "M\(SVG.number(frame.x)) \(SVG.number(frame.y))H\(SVG.number(frame.maxX))V\(SVG.number(frame.maxY))H\(SVG.number(frame.x))Z"
    }
    func pill(width: Double, height: Double, in strip: LayoutRect) -> String {
      guard strip.height >= 2 * height else { return "" }
      return SVG.rect(
        strip.centering(LayoutSize(width: width, height: height)), radius: height / 2, ##"fill="#4a505c""##)
    }
    return ##"<path d="\##(outline(screen) + outline(safe))" fill-rule="evenodd" fill="#000" fill-opacity=".6"/>"##
      + pill(width: 96, height: 24, in: LayoutRect(x: 0, y: 0, width: size.width, height: insets.top))
      + pill(width: 134, height: 5, in: LayoutRect(x: 0, y: safe.maxY, width: size.width, height: insets.bottom))
  }
}
