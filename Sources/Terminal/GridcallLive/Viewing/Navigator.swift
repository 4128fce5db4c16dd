import CallLayout
import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallKeys
import GridcallSimulation

/// Moves the selection and the scroll position. To go past the current page, it asks for a page turn.
struct Navigator {
  /// A turn of the design's own pages, which is a command, and what to do once it is made.
  struct Turn {
    let page: Int
    fileprivate var landsAtEnd: Bool = false
    fileprivate var selects: Bool = false
  }

  var viewer: Viewer
  /// The id of the selected tile.
  var selection: String? {
    didSet {
      guard selection != oldValue else { return }
      let keepsNewest = selection == nil && [.newest, .lastOfTheFirst].contains(viewer.position.followed)
      if !keepsNewest { viewer.position.followed = selection.map(Viewer.Followed.selected) }
    }
  }

  mutating func perform(_ action: KeyAction.Navigation, in call: inout Call) -> Turn? {
    switch action {
    case .select(let direction):
      followSelection()
      return select(toward: direction, in: &call)
    case .selectNext(let step):
      followSelection()
      return selectInSeatOrder(step: step, in: &call)
    case .page(let step):
      // Content that scrolls freely keeps two rows in view, for the eye to hold on to.
      let projection = viewer.projection(of: &call)
      return scroll(by: step * max(1, projection.window.height - (projection.isStretched ? 0 : 2)), in: &call)
    case .scroll(let rows):
      return scroll(by: rows, in: &call)
    case .jump(let toEnd):
      scroll(toEnd: toEnd, in: &call)
      let page = toEnd ? call.countPages() : 1
      return page == call.page ? nil : Turn(page: page, landsAtEnd: toEnd)
    }
  }

  mutating func finish(_ turn: Turn, in call: inout Call) {
    if turn.landsAtEnd { scroll(toEnd: true, in: &call) }
    if turn.selects { selectFirstInView(fromEnd: turn.landsAtEnd, in: &call) }
  }

  mutating func selectTile(column: Int, row: Int, in call: inout Call) {
    let view = viewer.view(of: &call)
    let box = view.boxes.last { $0.rect.contains(column: column, row: row) }
    selection = view.tileArea.contains(column: column, row: row) ? box?.tile.id : nil
  }

  mutating func selectFirstInView(fromEnd: Bool, in call: inout Call) {
    let view = viewer.view(of: &call)
    let shown = view.boxes.filter { !$0.rect.intersection(view.tileArea).isEmpty }
    selection = (fromEnd ? shown.last : shown.first)?.tile.id
  }

  /// Keeps someone who has just joined in view, which may take a page turn. On the same page, a selected tile that is
  /// being followed comes first.
  mutating func follow(newcomer id: String, in call: inout Call) -> Turn? {
    let turn = turn(toShow: id, in: &call)
    let followsSelection = selection != nil && viewer.position.followed == selection.map(Viewer.Followed.selected)
    if id == call.session.world.ids.last, turn != nil || !followsSelection { viewer.position.followed = .newest }
    return turn
  }

  /// A key that selects brings the selection back into view, even if it has nowhere to move to.
  private mutating func followSelection() {
    if let selection { viewer.position.followed = .selected(selection) }
  }

  private func turn(toShow id: String, in call: inout Call) -> Turn? {
    guard let page = call.stream(id).flatMap({ call.findPage(of: $0) }), page != call.page else { return nil }
    return Turn(page: page)
  }

  private func turn(by step: Int, in call: inout Call) -> Turn? {
    (1...call.countPages()).contains(call.page + step) ? Turn(page: call.page + step, landsAtEnd: step < 0) : nil
  }

  /// Scrolls, or turns the page when there is no more of this one to see.
  private mutating func scroll(by rows: Int, in call: inout Call) -> Turn? {
    viewer.scroll(by: rows, in: &call) ? nil : turn(by: rows.signum(), in: &call)
  }

  private mutating func scroll(toEnd: Bool, in call: inout Call) {
    let range = viewer.projection(of: &call).scrollRange
    viewer.scroll(by: toEnd ? range : -range, in: &call)
  }

  private mutating func selectInSeatOrder(step: Int, in call: inout Call) -> Turn? {
    // A team's own layout may leave tiles out, and those cannot be selected.
    let streams = call.countPages() == 1 ? call.pageLayout().tiles.compactMap(\.stream) : call.seated
    guard let index = selection.flatMap(call.stream).flatMap(streams.firstIndex) else {
      selectFirstInView(fromEnd: step < 0, in: &call)
      return nil
    }

    let id = call.id(of: streams[(index + step + streams.count) % streams.count])
    selection = id
    return turn(toShow: id, in: &call)
  }

  /// Selects the nearest tile that way. Past the last one that way it goes on to the next page.
  private mutating func select(toward direction: KeyAction.Direction, in call: inout Call) -> Turn? {
    let page = call.pageLayout()
    guard let selected = selection.flatMap(call.stream), let origin = page.tile(of: selected)?.frame else {
      selectFirstInView(fromEnd: false, in: &call)
      return nil
    }

    let ahead = page.tiles.filter { $0.stream != nil }.compactMap { tile in
      Self.cost(from: origin, to: tile.frame, toward: direction).map { (stream: tile.stream, cost: $0) }
    }
    if let nearest = ahead.min(by: { $0.cost < $1.cost }) {
      selection = call.id(of: nearest.stream)
      return nil
    }

    var turn = turn(by: direction == .down || direction == .right ? 1 : -1, in: &call)
    turn?.selects = true
    return turn
  }

  /// How far a frame lies in a direction, with straying sideways counted heavily; nil when it does not lie that way.
  private static func cost(from origin: LayoutRect, to frame: LayoutRect, toward direction: KeyAction.Direction)
    -> Double?
  {
    let isVertical = direction == .up || direction == .down
    let (from, to) = isVertical ? (origin, frame) : (origin.transposed, frame.transposed)
    let advance = direction == .down || direction == .right ? to.y - from.maxY : from.y - to.maxY
    guard advance > -min(from.height, to.height) / 2 else { return nil }

    let stray = max(0, to.x - from.maxX + 1, from.x - to.maxX + 1)
    return advance + 100 * stray + abs(to.x + to.maxX - from.x - from.maxX) / 100
  }
}
