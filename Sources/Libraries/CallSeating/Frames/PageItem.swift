import CallLayout

/// What a layout is told of one tile.
package struct PageItem: Hashable, Sendable {
  /// What a tile shows.
  package enum Content: Hashable, Sendable {
    case stream(StreamKey)
    /// The N of "+N".
    case count(Int)
  }

  /// What the tile shows.
  package internal(set) var content: Content
  /// The stream's proportions.
  package let shape: StreamShape
  /// Whether the stream is a share.
  package private(set) var isShare: Bool = false
  /// Whether it is never cropped, as every share is.
  package private(set) var isWhole: Bool = false
  /// Whether it holds the stage.
  package private(set) var isFeatured: Bool = false

  /// The shape that a built-in layout is given, which is within 1% of the true one.
  var layoutShape: StreamShape
  private(set) var captionHeight: Double = 0
  private(set) var tag: Int = 0
  var section: Section

  init(_ key: StreamKey, _ stream: Stream, isFeatured: Bool, in section: Section) {
    content = .stream(key)
    shape = stream.state.shape
    isShare = stream.isShare
    isWhole = stream.isWhole
    self.isFeatured = isFeatured
    layoutShape = stream.layoutShape
    captionHeight = stream.state.captionHeight
    tag = stream.tag
    self.section = section
  }

  /// Creates the "+N" tile, to be laid out as a stream of some shape would be.
  package init(counting count: Int, shape: StreamShape = .landscape) {
    content = .count(count)
    self.shape = shape
    layoutShape = shape
    section = Section(part: .count)
  }

  /// The stream, or nil for the "+N" tile. It tells a tile from the others on its page.
  package var stream: StreamKey? { if case .stream(let key) = content { key } else { nil } }

  /// Whether a built-in layout gives the two the same frames.
  func isInterchangeable(with other: PageItem) -> Bool {
    layoutShape.aspectRatio == other.layoutShape.aspectRatio && isFeatured == other.isFeatured
      && isWhole == other.isWhole && isShare == other.isShare
  }

  func layoutItem(shape: StreamShape, tag: Int) -> LayoutItem {
    var item = LayoutItem(shape: shape, isFeatured: isFeatured, tag: tag)
    item.isWhole = isWhole
    item.isShare = isShare
    return item
  }
}

extension [PageItem] {
  /// The items as a built-in layout takes them, tagged by position.
  var layoutItems: [LayoutItem] {
    indices.map { self[$0].layoutItem(shape: self[$0].layoutShape, tag: $0) }
  }

  /// The ratio that they all have, if they do.
  var commonRatio: Double? {
    guard let ratio = first?.layoutShape.aspectRatio else { return nil }
    return allSatisfy { $0.layoutShape.aspectRatio == ratio } ? ratio : nil
  }

  /// The items with one shape for all, if they all have nearly that.
  var evened: [PageItem] {
    guard let shape = first?.layoutShape, commonRatio == nil, allSatisfy({ $0.layoutShape.isNearly(shape) }) else {
      return self
    }
    var items = self
    for index in indices { items[index].layoutShape = shape }
    return items
  }
}
