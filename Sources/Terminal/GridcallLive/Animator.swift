import GridcallCanvas

/// Puts pictures in the tiles, and moves boxes from where they were to where they belong, so that the eye can follow
/// a change of layout.
struct Animator {
  /// How long a glide takes, and how often it is redrawn, in real milliseconds.
  private static let glideTime: Int = 150
  private static let glideRefresh: Int = 25

  var showsPictures: Bool = false
  /// Whether the last drawing had a picture that moves.
  var hasMovingPictures: Bool = false

  /// Where the boxes belonged and where they were drawn, last time, and in which terminal.
  private var last: (targets: [String: CellRect], shown: [String: CellRect], viewport: Viewport)?
  private var glide: (from: [String: CellRect], start: Int)?

  /// The real milliseconds until the next frame of a glide, while there is one.
  var glideWait: Int? { glide == nil ? nil : Self.glideRefresh }

  /// The call's time of the next frame of video.
  func nextFrame(after now: Int) -> Int? {
    let rate = PictureView.framesPerSecond
    return hasMovingPictures ? ((now * rate / 1000 + 1) * 1000 + rate - 1) / rate : nil
  }

  /// Gives a view its pictures, and puts each box where it is at a reading of the clock.
  mutating func apply(to view: inout SceneView, media: @escaping MediaLookup, at clock: Int?) {
    view.pictures = showsPictures ? PictureView(for: view, media: media) : nil
    // In true pixels, each step of a glide would mean sending the whole screen.
    guard showsPictures, view.viewport.cellPixels == nil, let clock else {
      last = nil
      glide = nil
      return
    }

    // Scrolling and a window that is being dragged must show the truth at once.
    let targets = Self.places(in: view, undoingScroll: true)
    if let last, last.targets.contains(where: { targets[$0.key] ?? $0.value != $0.value }) {
      glide = (last.shown, clock)
    }
    if last?.viewport != view.viewport || clock - (glide?.start ?? clock) >= Self.glideTime { glide = nil }
    if let glide { Self.move(&view.boxes, from: glide.from, elapsed: clock - glide.start) }
    last = (targets, Self.places(in: view, undoingScroll: false), view.viewport)
  }

  private static func places(in view: SceneView, undoingScroll: Bool) -> [String: CellRect] {
    let pairs = view.boxes.map { box in
      let top = box.rect.top + (undoingScroll ? view.projection.scroll(of: box.tile.placed) : 0)
      return (box.tile.id, CellRect(left: box.rect.left, top: top, width: box.rect.width, height: box.rect.height))
    }
    return Dictionary(pairs) { first, _ in first }
  }

  private static func move(_ boxes: inout [TileBox], from origins: [String: CellRect], elapsed: Int) {
    // The first frame has moved a little already, so that the key is seen to be answered.
    let left = 1 - Double(elapsed + 10) / Double(glideTime + 10)
    for index in boxes.indices {
      let target = boxes[index].rect
      let origin = origins[boxes[index].tile.id] ?? target.centering(width: target.width / 3, height: target.height / 3)
      func edge(_ side: KeyPath<CellRect, Int>) -> Int {
        target[keyPath: side] + Int((Double(origin[keyPath: side] - target[keyPath: side]) * left * left).rounded())
      }
      boxes[index].rect = CellRect(left: edge(\.left), top: edge(\.top), right: edge(\.right), bottom: edge(\.bottom))
    }
  }
}
