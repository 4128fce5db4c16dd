import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation

/// Draws what a tile's stream shows: two pixels to a cell, or as figures for true pixels.
package struct PictureView {
  /// The rate of drawn heads, and the rate that clips are decoded to.
  package static let framesPerSecond: Int = 15

  /// The colour of letterbox bars: near black on any theme, as in a call app.
  static let backdrop: RGB = 0x1C1C1C

  /// A poor network shows one frame in so many.
  private static let poorFrameStep: Int = 4
  /// In true pixels, it has so many blocks along the longer side.
  private static let poorBlockCount: Double = 28

  private static let companionsShirt: RGB = 0x5F5F87

  private let scene: Scene
  private let isStretched: Bool
  private let media: MediaLookup

  /// Creates the pictures for the streams in a view.
  package init(for view: SceneView, media: @escaping MediaLookup) {
    scene = view.scene
    isStretched = view.projection.isStretched
    self.media = media
  }

  /// Creates the pictures for a drawing, in which a drawn person stands in for any file.
  init(of scene: Scene) {
    self.scene = scene
    isStretched = false
    media = { _, _ in .loading }
  }

  /// What a tile has to show; nil when no video is arriving, and it shows initials.
  func content(of tile: Tile) -> Content? {
    let link = Self.link(of: tile)
    guard scene.isConnected, let person = tile.person, !person.hasFailed, link != .audioOnly, tile.isCameraOn,
      !tile.isStopped
    else {
      return nil
    }

    let frozenAt = person.isPublisher ? nil : [person.lostAt, scene.cutOffAt].compactMap { $0 }.min()
    var frame = (frozenAt ?? scene.now) * Self.framesPerSecond / 1000
    if link == .poor { frame -= frame % Self.poorFrameStep }
    return Content(media: tile.media.map { media($0, frame) }, frame: frame, isFrozen: frozenAt != nil)
  }

  struct Content {
    /// The file's picture; nil for a drawn one.
    let media: MediaContent?
    let frame: Int
    let isFrozen: Bool

    var isDrawable: Bool {
      switch media {
      case .loading?, .damaged?: false
      default: true
      }
    }

    var isMoving: Bool {
      switch media {
      case nil, .moving?: !isFrozen
      default: false
      }
    }
  }

  /// Fills `area`, the inside of a box, with the stream.
  ///
  /// A stream that fills its tile is laid over the whole of `outer`, border included, so that it keeps its true
  /// proportions and loses what the engine says. One that does not goes inside, so that all that is shown of it is seen.
  /// So does every stream on a stretched screen, whose boxes have other proportions than their tiles.
  func draw(_ content: Content, of tile: Tile, in area: CellRect, outer: CellRect, on canvas: inout Canvas) {
    let seen = tile.placed.placement.visibleFrame.size
    let fills = !isStretched && tile.placed.fit != .never && seen.area >= tile.placed.pictureArea.size.area * 0.999
    let part = StreamShape(width: seen.width, height: seen.height)
    let placement = FitMode.fill.place(
      tile.shape, in: fills ? Self.pixels(of: outer) : Self.pixels(of: area).fitting(part))
    let (shown, visible): (CellRect, LayoutRect) = (area.intersection(canvas.clip), placement.visibleFrame)
    guard !shown.isEmpty else { return }

    var raster = Raster(
      bounds: CellRect(
        left: Projection.edge(visible.x), top: Projection.edge(visible.y), right: Projection.edge(visible.maxX),
        bottom: Projection.edge(visible.maxY)
      ).intersection(CellRect(left: shown.left, top: 2 * shown.top, right: shown.right, bottom: 2 * shown.bottom)))
    if !raster.bounds.isEmpty {
      for figure in figures(
        content, of: tile, in: Self.frame(of: placement, slidAs: tile.placed.placement), isFine: false)
      { raster.paint(figure) }
    }
    if Self.link(of: tile) == .poor { raster.coarsen(block: max(2, Int(min(visible.width, visible.height) / 8))) }
    if content.isFrozen { raster.fade() }

    canvas.fill(shown, with: Cell.halfBlock, Style(ink: .rgb(Self.backdrop), paper: .rgb(Self.backdrop)))
    canvas.show(raster)
  }

  /// The whole picture, for true pixels.
  func fineFigures(_ content: Content, of tile: Tile, in frame: LayoutRect) -> [Figure] {
    guard Self.link(of: tile) == .poor else { return figures(content, of: tile, in: frame, isFine: true) }

    let block = max(2, (max(frame.width, frame.height) / Self.poorBlockCount).rounded())
    let small = LayoutRect(x: 0, y: 0, width: frame.width / block, height: frame.height / block)
    var raster = Raster(bounds: CellRect(around: small))
    guard !raster.bounds.isEmpty else { return [] }

    for figure in figures(content, of: tile, in: small, isFine: false) { raster.paint(figure) }
    return raster.bounds.rows.flatMap { y in
      raster.bounds.columns.map { x in
        let square = LayoutRect(
          x: frame.x + Double(x) * block, y: frame.y + Double(y) * block, width: block, height: block)
        return Figure(Shape(frame: square), .color(raster[x, y]))
      }
    }
  }

  /// The whole picture as a drawing has it, at its first frame.
  func stillFigures(of tile: Tile, in frame: LayoutRect) -> [Figure] {
    figures(Content(media: nil, frame: 0, isFrozen: false), of: tile, in: frame, isFine: true)
  }

  private func figures(_ content: Content, of tile: Tile, in frame: LayoutRect, isFine: Bool) -> [Figure] {
    guard let person = tile.person else { return [] }

    let color = tile.ink.rgb ?? Self.backdrop
    switch content.media {
    case .still(let bitmap)?, .moving(let bitmap)?:
      // A shape that the user chose crops the file, as a turned camera would.
      let shape = StreamShape(width: Double(bitmap.width), height: Double(bitmap.height))
      return [Figure(Shape(frame: FitMode.fill.place(shape, in: frame).frame), .bitmap(bitmap))]
    case _ where tile.isShare: return Slide(accent: color, frame: content.frame).figures(in: frame)
    default:
      let looks = Looks(of: person, seed: scene.seed)
      let head = TalkingHead(looks: looks, shirt: color, level: person.level, frame: content.frame, isFine: isFine)
      guard let subject = tile.placed.subject else { return head.figures(in: frame) }
      let companion = TalkingHead(
        looks: Looks(of: person, seed: scene.seed &+ 1), shirt: Self.companionsShirt, level: 0, frame: content.frame,
        isFine: isFine)
      return head.figures(in: frame, at: subject, beside: companion)
    }
  }

  /// The frame of a centred picture, moved so that it loses on each side what the engine's does.
  private static func frame(of centred: PicturePlacement, slidAs model: PicturePlacement) -> LayoutRect {
    guard model.lostShare > 0 else { return centred.frame }
    let slack = (
      x: centred.frame.width - centred.visibleFrame.width, y: centred.frame.height - centred.visibleFrame.height
    )
    let across = (model.frame.x + model.frame.maxX - model.visibleFrame.x - model.visibleFrame.maxX) / model.frame.width
    let down = (model.frame.y + model.frame.maxY - model.visibleFrame.y - model.visibleFrame.maxY) / model.frame.height
    var frame = centred.frame
    if abs(across) > LayoutRect.slack { frame.x += max(-slack.x, min(slack.x, across * frame.width)) / 2 }
    if abs(down) > LayoutRect.slack { frame.y += max(-slack.y, min(slack.y, down * frame.height)) / 2 }
    return frame
  }

  /// Your own preview never crosses the network.
  private static func link(of tile: Tile) -> Link { tile.person.map { $0.isPublisher ? .good : $0.link } ?? .good }

  private static func pixels(of cells: CellRect) -> LayoutRect {
    LayoutRect(
      x: Double(cells.left), y: Double(2 * cells.top), width: Double(cells.width), height: Double(2 * cells.height))
  }
}
