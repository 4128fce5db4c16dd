import CallLayout
import CallSeating

/// A program of version 1 as a `TileLayout`, so that the grid takes it just as it would an app's own.
///
/// It is `Sendable` only because the grid is. The simulator has one thread.
final class ProgramLayout: TileLayout, @unchecked Sendable {
  private let program: any LayoutProgram
  /// The id of every tile so far. A tile's tag is its position here.
  private var ids: [String] = []
  private var tags: [String: Int] = [:]

  init(_ program: any LayoutProgram) { self.program = program }

  static func == (first: ProgramLayout, second: ProgramLayout) -> Bool { first === second }

  func tag(for tile: TileID<String>?) -> Int {
    let id = tile?.text ?? Tile.moreID
    if let tag = tags[id] { return tag }

    tags[id] = ids.count
    ids.append(id)
    return ids.count - 1
  }

  /// Until the program has chosen version 1, and once it has failed, the call is laid out as `multiparty`.
  func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
    guard program.version == 1, let frames = program.frames(for: items, ids: items.map { ids[$0.tag] }, in: screen)
    else { return MultipartyLayout().arrange(items, in: screen) }
    return Arrangement(frames: frames, contentSize: screen)
  }
}
