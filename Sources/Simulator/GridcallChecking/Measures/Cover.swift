import CallLayout
import CallSeating
import GridcallCall

/// What lies over what on one page, with the content scrolled to the top. Of a real page, its pixels have told that.
package struct Cover {
  /// A tile or a bar that lies over a tile.
  typealias Hider = (frame: LayoutRect, stream: StreamKey?, bar: String?)

  private let page: SeenPage
  /// The positions of the tiles that may lie over others: few, or none.
  private let raised: [Int]

  /// Finds what lies over what.
  package init(_ page: SeenPage) {
    self.page = page
    let tiles = page.tiles
    guard page.geometry.layout.can(.stray) else {
      raised = tiles.first?.role == .float ? [0] : []
      return
    }
    let floor = tiles.lazy.map(\.z).min() ?? 0
    raised = tiles.indices.filter { tiles[$0].z > floor || tiles[$0].role == .float }
  }

  private var isClear: Bool {
    page.sights == nil && raised.isEmpty && !page.geometry.bars.contains(where: \.bar.isOverlay)
  }

  /// The largest share of anyone's picture that lies under something, and whose it is.
  var worst: (tile: PageTile, share: Double)? {
    guard !isClear else { return nil }
    return page.people.map { ($0, share(of: $0)) }.max { $0.1 < $1.1 }
  }

  /// The share of a tile's picture, as it is displayed, that lies under a raised tile or a bar.
  func share(of tile: PageTile) -> Double {
    if let sights = page.sights { return sights[tile.stream]?.covered ?? 0 }
    let picture = tile.placement.visibleFrame
    guard !isClear, picture.size.area > 0 else { return 0 }
    return max(0, 1 - Self.area(of: picture, outside: covers(of: tile).map(\.frame)[...]) / picture.size.area)
  }

  /// The largest share of anyone's subject that is not seen, and whose it is.
  var worstCut: (tile: PageTile, share: Double)? {
    page.tiles.compactMap { tile in cut(of: tile).map { (tile, $0) } }.max { $0.1 < $1.1 }
  }

  /// The share of a tile's subject that is cropped away or covered; nil if it has no subject.
  package func cut(of tile: PageTile) -> Double? {
    guard let subject = tile.subjectFrame, subject.size.area > 0 else { return nil }
    if let sights = page.sights { return sights[tile.stream].map { $0.cut ?? 0 } ?? 1 }
    let shown = subject.intersection(tile.placement.visibleFrame)
    let lost = 1 - Self.area(of: shown, outside: covers(of: tile).map(\.frame)[...]) / subject.size.area
    return lost > LayoutRect.slack ? lost : 0
  }

  /// Whether any of a tile is on the screen, and not all that it shows there is covered.
  func isVisible(_ tile: PageTile) -> Bool {
    if let sights = page.sights { return sights[tile.stream]?.isVisible ?? false }
    let screen = tile.frame.intersection(page.geometry.surface.area)
    guard tile.frame.intersects(screen) else { return false }
    guard !isClear || page.geometry.layout.can(.stray) else { return true }

    let shown = tile.placement.visibleFrame.intersection(screen)
    return shown.size.area == 0
      || Self.area(of: shown, outside: hiders(of: tile).map(\.frame)[...]) > shown.size.area * 1e-6
  }

  /// All that is drawn over a tile. Of a team's own tiles at one height, the later is on top.
  func hiders(of tile: PageTile) -> [Hider] {
    guard page.geometry.layout.can(.stray), page.tiles.count <= 512 else { return covers(of: tile) }
    let later = page.tiles.drop { $0.stream != tile.stream }.dropFirst()
    return covers(of: tile)
      + later.filter { $0.z == tile.z && $0.role != .float }
      .filter { $0.frame.intersects(tile.frame) }.map { ($0.frame, $0.stream, nil) }
  }

  private func covers(of tile: PageTile) -> [Hider] {
    var covers: [Hider] = []
    // At one height a float lies over the other tiles, and over the floats that come before it.
    var liesUnderFloats = tile.role != .float
    for index in raised {
      let other = page.tiles[index]
      let isAbove = other.z > tile.z || (other.z == tile.z && other.role == .float && liesUnderFloats)
      if other.stream == tile.stream { liesUnderFloats = true }
      let shared = other.frame.intersection(tile.frame)
      if isAbove, shared.size.area > 0 { covers.append((shared, other.stream, nil)) }
    }
    for placed in page.geometry.bars where placed.bar.isOverlay {
      let shared = placed.frame.intersection(tile.frame)
      if shared.size.area > 0 { covers.append((shared, nil, "the bar " + placed.bar.name)) }
    }
    return covers
  }

  /// Cuts the first cover out, and goes on with the four pieces round it, so that covers which overlap count once.
  private static func area(of rect: LayoutRect, outside covers: ArraySlice<LayoutRect>) -> Double {
    guard let index = covers.firstIndex(where: rect.intersects) else { return rect.size.area }

    let hole = rect.intersection(covers[index])
    let pieces = [
      LayoutRect(x: rect.x, y: rect.y, width: rect.width, height: hole.y - rect.y),
      LayoutRect(x: rect.x, y: hole.maxY, width: rect.width, height: max(0, rect.maxY - hole.maxY)),
      LayoutRect(x: rect.x, y: hole.y, width: hole.x - rect.x, height: hole.height),
      LayoutRect(x: hole.maxX, y: hole.y, width: max(0, rect.maxX - hole.maxX), height: hole.height),
    ]
    return pieces.reduce(0) { $0 + area(of: $1, outside: covers[(index + 1)...]) }
  }
}
