import CallLayout
import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallSimulation

/// The part of the call's page that the terminal shows.
struct Viewer {
  /// Whom the view scrolls along with, through joins, resizes and changes of layout.
  enum Followed: Equatable {
    case newest
    /// The last of those who were there from the start. A layout that scrolls opens at its top all the same.
    case lastOfTheFirst
    case selected(String)
  }

  /// Where the user is looking, which undo puts back.
  struct Position {
    /// Nil once the user has scrolled by hand.
    var followed: Followed? = .lastOfTheFirst
    /// The number of the newest arrival when the call was last looked at.
    fileprivate var newestArrival: Int?
    fileprivate var scroller: Scroller = Scroller()
  }

  /// The cells that show the call.
  var area: CellRect = CellRect(width: 1, height: 1)
  /// The terminal's own screen, in points. Beside a panel it is drawn smaller.
  var ownScreen: LayoutSize = .zero
  /// Whether the screen is stretched when boxes get too low to read. With nil, only the terminal's own screen is.
  var stretchesSmallBoxes: Bool?
  /// A size that is to fit as well as the screen, while that is resized.
  var leastExtent: LayoutSize = .zero
  /// The size of a cell, while the call is drawn in true pixels.
  var cellPixels: CellPixels?
  var position: Position = Position()

  /// How often the layout's input has changed between two drawings.
  private(set) var recacheCount: Int = 0
  private var drawn: PageLayout?
  /// The page that was last looked at, and how many turns had been asked for by then.
  private var seen: (page: Int, requests: Int) = (1, 0)

  init(stretchesSmallBoxes: Bool?) { self.stretchesSmallBoxes = stretchesSmallBoxes }

  func viewport(for call: Call) -> Viewport {
    let isOwn = call.session.settings.screen == nil && call.session.screen == ownScreen
    let fillsArea = isOwn && ownScreen == Viewport(columns: area.width, rows: area.height).screen
    var viewport = Viewport(
      columns: area.width, rows: area.height, stretchesSmallBoxes: stretchesSmallBoxes ?? isOwn, isSimulated: !fillsArea
    )
    viewport.leastExtent = leastExtent
    viewport.cellPixels = cellPixels
    return viewport
  }

  /// Takes the call's page as the one that the scroll position is about.
  mutating func notePage(of call: Call) { seen = (call.page, call.session.pageRequest.count) }

  /// Scrolls by hand, and returns whether there was anything more to see that way.
  @discardableResult
  mutating func scroll(by rows: Int, in call: inout Call) -> Bool {
    let before = projection(of: &call)
    position.followed = nil
    return position.scroller.scroll(by: rows, in: call.pageLayout(), before).scroll != before.scroll
  }

  /// The page in view, scrolled to where the user left it or to whom it follows.
  mutating func projection(of call: inout Call) -> Projection {
    followNewcomer(in: call)
    let page = call.pageLayout()
    var projection = position.scroller.projection(of: page, in: viewport(for: call))
    if (call.page, call.session.pageRequest.count) != seen {
      notePage(of: call)
      position.scroller = Scroller()
      projection = projection.scrolled(to: 0)
      // Where the design has no pages of its own, `page 2` can only mean the terminal's second screenful.
      if projection.isStretched, call.countPages() == 1 {
        position.followed = nil
        let rows = (call.session.pageRequest.page - 1) * projection.window.height
        projection = position.scroller.scroll(by: rows, in: page, projection)
      }
    }

    guard projection.scrollRange > 0, let stream = followedStream(in: call, through: projection),
      let tile = page.tile(of: stream)
    else {
      return projection
    }
    return position.scroller.reveal(tile, in: page, projection)
  }

  /// The tiles that are in the window, ready to draw.
  mutating func view(of call: inout Call) -> SceneView {
    let page = call.pageLayout()
    if drawn?.geometry != page.geometry || drawn?.tiles != page.tiles { recacheCount += 1 }
    drawn = page

    let projection = projection(of: &call)
    var shown = page
    shown.tiles = page.tiles.filter(projection.shows)
    var view = SceneView(call.scene(of: shown), in: viewport(for: call), through: projection)
    if projection.isStretched { view.beyondWindow = projection.countsBeyondWindow(on: page) }
    return view
  }

  /// Whoever arrives is followed, unless a selected tile is.
  private mutating func followNewcomer(in call: Call) {
    let arrival = Self.newest(in: call)?.arrival ?? 0
    defer { position.newestArrival = arrival }
    if case .selected(let id) = position.followed, call.stream(id) != nil { return }
    if arrival > position.newestArrival ?? .max { position.followed = .newest }
  }

  private func followedStream(in call: Call, through projection: Projection) -> StreamKey? {
    switch position.followed {
    case .lastOfTheFirst where !projection.isStretched, nil: nil
    case .newest, .lastOfTheFirst: Self.newest(in: call).flatMap { call.stream($0.id) }
    case .selected(let id): call.stream(id)
    }
  }

  private static func newest(in call: Call) -> Participant? {
    let people = call.session.people
    return people.ids.last { people[$0]?.hasTile == true }.flatMap { people[$0] }
  }
}
