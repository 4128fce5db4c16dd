import CallLayout
import CallSeating
import GridcallRig

typealias Grid = CallGrid<Int>
typealias Event = CallEvent<Int>

let laptop = LayoutSize(width: 1440, height: 900)
let phone = LayoutSize(width: 390, height: 844)
let shapes: [StreamShape] = [.landscape, .portrait, StreamShape(width: 4, height: 3), StreamShape(width: 1, height: 1)]

func design(_ layout: Design.Layout, _ change: (inout Design) -> Void = { _ in }) -> Design {
  var design = Design(layout: layout)
  change(&design)
  return design
}

/// A call of the local person, 0, and those who joined at time 0.
func grid(_ design: Design = Design(), on screen: LayoutSize = laptop, people: Int = 1) -> Grid {
  var grid = Grid(local: 0, design: design, screen: screen)
  grid.apply(contentsOf: (0..<people).map { .joined($0) }, at: 0)
  return grid
}

extension CallGrid<Int> {
  /// The owners of the tiles in view, with a share as a negative number.
  var owners: [Int] { tiles.map { $0.id.isShare ? -$0.id.owner : $0.id.owner } }

  func shows(_ id: Int) -> Bool { tiles.contains { $0.id == .camera(id) } }
}

extension Dice {
  mutating func chance(_ percent: Int) -> Bool { int(1...100) <= percent }

  mutating func pagedDesign() -> Design {
    var design = Design(layout: pick([.multiparty, .gallery, .gallery, .spotlight, .grid, .grid]))
    design.selfView = pick([.tile, .tile, .float, .hide])
    design.gap = pick([0, 8])
    if chance(60) { design.pageSize = int(1...6) }
    if design.pageSize == nil || chance(30) {
      design.minimumTile = LayoutSize(width: length(100...400), height: length(80...400))
    }
    return design
  }

  /// Any event but a page turn, about one of so many people, who need not be in the call.
  mutating func event(among people: Int, speaks: Bool = true) -> Event {
    let id = int(0...people - 1)
    let tile: TileID<Int> = chance(75) ? .camera(id) : pick([.share(id), .share(id), .share(id, named: "board")])
    return switch int(0...21) {
    case 20: chance(50) ? .share(id, named: "board", isOn: chance(50)) : .camera(id, named: "desk", isOn: chance(50))
    case 21: .joined(id, hasTile: chance(60))
    case 0...4: .joined(id, shape: pick(shapes))
    case 5, 6: .left(id)
    case 7...10: .level(id, speaks ? 0.6 : 0)
    case 11...14: .level(id, 0)
    case 15: .share(id, isOn: chance(40))
    case 16: .pinned(tile, chance(40))
    case 17: .shape(tile, pick(shapes))
    case 18: .muted(id, chance(30))
    default: .camera(id, isOn: chance(50))
    }
  }
}

extension CallGrid {
  var everyPage: [PageLayout] {
    var seating = seating
    return (0..<pageCount).map { seating.layOut(page: $0) }
  }
}
