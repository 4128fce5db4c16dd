import CallSeating

/// Finds streams among the tiles of a page, and with nil the "+N" tile.
/// Most events keep most seats, so a look near the last find usually does.
struct TileFinder {
  /// Up to this many tiles, reading them all is quicker than a table.
  private static let scanLimit: Int = 32

  private let tiles: [PageTile]
  private var next: Int = 0
  private var table: [StreamKey?: Int]?

  init(_ tiles: [PageTile]) { self.tiles = tiles }

  mutating func tile(of stream: StreamKey?) -> PageTile? { index(of: stream).map { tiles[$0] } }

  mutating func index(of stream: StreamKey?) -> Int? {
    let index = search(for: stream)
    next = index.map { $0 + 1 } ?? next
    return index
  }

  private mutating func search(for stream: StreamKey?) -> Int? {
    for index in next..<max(next, min(tiles.count, next + 2)) where tiles[index].stream == stream { return index }
    guard tiles.count > Self.scanLimit else { return tiles.firstIndex { $0.stream == stream } }

    if table == nil { table = Dictionary(tiles.enumerated().lazy.map { ($1.stream, $0) }) { first, _ in first } }
    return table?[stream]
  }
}
