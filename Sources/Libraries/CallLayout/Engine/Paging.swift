/// When to split items into pages. Each page takes as many items as it can, and always at least one.
public struct Paging: Hashable, Sendable {
  /// The most tiles on a page, featured ones included; nil for no such limit.
  public let pageSize: Int?
  /// The least width and height of a tile.
  public let minimumTile: LayoutSize

  /// Creates paging rules. A page size below 1 reads as 1.
  public init(pageSize: Int? = nil, minimumTile: LayoutSize = .zero) {
    self.pageSize = pageSize.map { max(1, $0) }
    self.minimumTile = minimumTile.sanitized
  }

  /// Whether a frame is at least as large as the least tile.
  package func admits(_ frame: LayoutRect) -> Bool {
    frame.width >= minimumTile.width * (1 - .tolerance) && frame.height >= minimumTile.height * (1 - .tolerance)
  }
}
