/// A block of equal tiles in columns that line up. Only one row may be short: the last, or else the first.
struct EqualTiles {
  /// Faces within this share of the largest count as equally large.
  private static let nearlyLargest: Double = 0.97
  /// Columns that are in use are kept down to these shares of the best face, and of the best area.
  private static let keptFace: Double = 0.92
  private static let keptArea: Double = 0.85
  /// A block with less than these shares of the best face and area is not worth any saving in travel.
  private static let contendingFace: Double = 0.85
  private static let contendingArea: Double = 0.7

  let count: Int
  let columns: Int
  let tile: LayoutSize
  /// The smallest face.
  let face: Double
  private let gap: Double
  /// The area that the pictures cover.
  private let area: Double
  /// Whether a stage keeps the tiles smaller than their room would.
  private let isShrunk: Bool

  private var rows: Int { Self.rows(of: count, columns: columns) }

  var size: LayoutSize {
    LayoutSize(width: Double(columns) * (tile.width + gap) - gap, height: Double(rows) * (tile.height + gap) - gap)
  }

  var hasShortRow: Bool { count % columns != 0 }

  /// How good the block is beside others of the same tiles. Faces count four times as much as area.
  var merit: Double { face * area.squareRoot().squareRoot() }

  /// The block with the largest faces, and of nearly equal ones the fullest. Nil when the gaps leave no room.
  ///
  /// Its tiles are at least `least` in size if any number of columns allows that. With `kept`, it is the block of so many
  /// columns for as long as that is nearly as good. `limit` shrinks the tiles beside a stage.
  static func best(
    _ count: Int, of mix: PictureMix, in room: LayoutSize, gap: Double, least: LayoutSize = .zero,
    limit: FaceLimit? = nil, keeping kept: Int?
  )
    -> EqualTiles?
  {
    let choices = columnChoices(for: count, in: room, gap: gap, least: least)
    func block(_ columns: Int) -> EqualTiles {
      EqualTiles(
        count, of: mix, columns: columns, cell: cell(of: count, columns: columns, in: room, gap: gap), gap: gap,
        least: least, limit: limit)
    }
    func face(_ columns: Int) -> Double {
      limit == nil ? mix.face(in: cell(of: count, columns: columns, in: room, gap: gap)) : block(columns).face
    }
    let largest = choices.reduce(0) { max($0, face($1)) }
    guard largest > 0 else { return nil }
    var best: EqualTiles?
    for columns in choices where face(columns) >= largest * nearlyLargest {
      let block = block(columns)
      if best.map({ block.isBetter(than: $0, in: room, isBeside: limit?.isBeside) }) ?? true { best = block }
    }
    guard let best, let kept, kept != best.columns, choices.contains(kept), face(kept) >= largest * keptFace else {
      return best
    }
    let old = block(kept)
    return old.area >= best.area * keptArea ? old : best
  }

  /// The best block, and after it those that are good enough to be had if they move people less.
  static func contenders(_ count: Int, of mix: PictureMix, in room: LayoutSize, gap: Double, least: LayoutSize)
    -> [EqualTiles]
  {
    guard let best = best(count, of: mix, in: room, gap: gap, least: least, keeping: nil) else { return [] }
    let others = columnChoices(for: count, in: room, gap: gap, least: least).filter { $0 != best.columns }.map {
      EqualTiles(
        count, of: mix, columns: $0, cell: cell(of: count, columns: $0, in: room, gap: gap), gap: gap, least: least,
        limit: nil)
    }
    return [best] + others.filter { $0.face >= best.face * contendingFace && $0.area >= best.area * contendingArea }
  }

  /// More columns are of use only if they save a row. So four tiles never stand as three and one.
  private static func columnChoices(for count: Int, in room: LayoutSize, gap: Double, least: LayoutSize)
    -> some Sequence<Int>
  {
    let most = capacity(of: room, gap: gap, least: least)
    let allowsLeast = count <= most.columns * most.rows
    let allowed = allowsLeast ? rows(of: count, columns: most.rows)...min(count, most.columns) : 1...count
    return sequence(first: allowed.lowerBound) { columns in
      guard columns < count, case let more = rows(of: count, columns: rows(of: count, columns: columns) - 1) else {
        return nil
      }
      return allowed.contains(more) ? more : nil
    }
  }

  /// How many columns and rows of tiles of some size fit in a room, up to 30,000 of each.
  static func capacity(of room: LayoutSize, gap: Double, least: LayoutSize) -> (columns: Int, rows: Int) {
    func count(in length: Double, of side: Double) -> Int {
      side > 0 ? min(30_000, ((length + gap) / (side + gap) + .tolerance).asCount) : 30_000
    }
    return (count(in: room.width, of: least.width), count(in: room.height, of: least.height))
  }

  init(
    _ count: Int, of mix: PictureMix, columns: Int, cell: LayoutSize, gap: Double, least: LayoutSize, limit: FaceLimit?
  ) {
    self.count = count
    self.columns = columns
    self.gap = gap
    let trimmed = mix.tile(in: cell)
    let full = LayoutSize(
      width: max(trimmed.width, min(least.width, cell.width)),
      height: max(trimmed.height, min(least.height, cell.height)))
    let scale = full.area > 0 ? limit?.scale(of: full, for: mix, least: least) ?? 1 : 1
    tile = LayoutSize(width: full.width * scale, height: full.height * scale)
    isShrunk = scale < 1
    face = mix.face(in: tile)
    area = mix.area(in: tile)
  }

  /// The frames, with the block and its short row centred in a rectangle.
  func frames(in rect: LayoutRect, isShortRowFirst: Bool = false) -> [LayoutRect] {
    let block = rect.centering(size)
    let inShortRow = count - (rows - 1) * columns
    let indent = Double(columns - inShortRow) * (tile.width + gap) / 2
    var frames: [LayoutRect] = []
    frames.reserveCapacity(count)
    for row in 0..<rows {
      let isShort = row == (isShortRowFirst ? 0 : rows - 1)
      let y = block.y + Double(row) * (tile.height + gap)
      for column in 0..<(isShort ? inShortRow : columns) {
        let x = block.x + Double(column) * (tile.width + gap) + (isShort ? indent : 0)
        frames.append(LayoutRect(x: x, y: y, width: tile.width, height: tile.height))
      }
    }
    return frames
  }

  /// The most room that each tile can have.
  static func cell(of count: Int, columns: Int, in room: LayoutSize, gap: Double) -> LayoutSize {
    LayoutSize(
      width: max(0, (room.width + gap) / Double(columns) - gap),
      height: max(0, (room.height + gap) / Double(rows(of: count, columns: columns)) - gap))
  }

  private static func rows(of count: Int, columns: Int) -> Int { (count + columns - 1) / columns }

  /// Tiles that have room to spare beside a stage form as few lines along it as they can.
  ///
  /// Of equally full blocks, fewer empty seats win, and then the one that runs along the room's longer side. Two
  /// people do so even where they would be a hair larger the other way.
  private func isBetter(than other: EqualTiles, in room: LayoutSize, isBeside: Bool?) -> Bool {
    if let isBeside, isShrunk || other.isShrunk, columns != other.columns {
      return (columns < other.columns) == isBeside
    }
    let isPair = count == 2 && min(area, other.area) >= max(area, other.area) * Self.nearlyLargest
    guard isPair || abs(area - other.area) <= area * .tolerance else { return area > other.area }
    guard columns * rows == other.columns * other.rows else { return columns * rows < other.columns * other.rows }
    return (columns > other.columns) == (room.width >= room.height)
  }
}
