/// A rule that gives each item a frame. Conform to it to supply a layout of your own.
///
/// A layout is a value: `LayoutEngine` compares it with the last one to learn whether its options changed.
public protocol TileLayout: Equatable {
  /// Returns one frame for each item, in the items' order.
  func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement

  /// What becomes of items that do not fit on the screen. The default is `.pages`.
  func overflow(of items: [LayoutItem], in screen: LayoutSize) -> Overflow
}

extension TileLayout {
  /// Splits the items into pages when the caller asks for paging.
  public func overflow(of items: [LayoutItem], in screen: LayoutSize) -> Overflow { .pages }
}

/// What a layout does with more items than the screen holds.
public enum Overflow: Hashable, Sendable {
  /// Items are split into pages when the caller asks for paging.
  case pages
  /// Featured items stay on every page. The others take turns, `capacity` at a time unless a page size is given.
  /// If they fill that size, they come first instead, and the others follow on pages of their own.
  case pagesAroundFeatured(capacity: Int)
  /// The content grows past the screen, and is never paged.
  case scrolls
}

/// What a layout knows of one stream.
public struct LayoutItem: Hashable, Sendable {
  /// The stream's proportions.
  public var shape: StreamShape
  /// Whether the stream should get the stage, in a layout that has one.
  public var isFeatured: Bool
  /// Whether its picture is never cropped, as that of an interpreter or a screen share.
  public var isWhole: Bool = false
  /// Whether it is a screen share, which has no face to make large.
  package var isShare: Bool = false
  /// A number of the caller's choosing, by which its own layout or measurer can recognise the item.
  public var tag: Int

  /// Creates an item.
  public init(shape: StreamShape = .landscape, isFeatured: Bool = false, tag: Int = 0) {
    self.shape = shape
    self.isFeatured = isFeatured
    self.tag = tag
  }
}

/// A layout's result.
public struct Arrangement: Hashable, Sendable {
  /// One frame for each item, in the items' order.
  public var frames: [LayoutRect]
  /// The size of everything laid out. It exceeds the screen only in a layout that scrolls.
  public var contentSize: LayoutSize

  /// Creates an arrangement.
  public init(frames: [LayoutRect], contentSize: LayoutSize) {
    self.frames = frames
    self.contentSize = contentSize
  }

  /// Makes any layout's result safe to use: finite frames, one for each item.
  package mutating func sanitize(count: Int) {
    contentSize = contentSize.sanitized
    guard frames.count != count || !frames.allSatisfy({ $0.isSane }) else { return }

    frames = frames.prefix(count).map { $0.sanitized } + repeatElement(.zero, count: max(0, count - frames.count))
  }
}
