import CallLayout
import CallSeating
import GridcallCall
import GridcallJSON
import GridcallSimulation
import GridcallText

/// What a page shows at one moment, as `reading.js` and `driver.js` report it.
struct PageReading: Decodable {
  struct Entry: Decodable {
    struct Position: Decodable {
      struct Axis: Decodable {
        let slide: Double
        let shift: Double
      }

      let x: Axis
      let y: Axis
    }

    let id: String
    /// The part of it that no element round it cuts off.
    let frame: JSON.Rect
    /// The part of the screen that it scrolls through, if it is in a list that scrolls.
    let scrollWindow: JSON.Rect?
    /// The element that cuts a part of it off, if one does.
    let cutter: String?
    let z: Int
    let role: String?
    let count: String?
    /// The frame of its video less any border and padding, and that video's `object-fit` and `object-position`.
    let box: JSON.Rect
    let fit: String
    let position: Position
    /// Whether it has ever been in the call, and so is left over if it is not now.
    let wasKnown: Bool
    let isOverdue: Bool
  }

  /// A marked bar, or anything else that is painted over a tile.
  struct Cover: Decodable {
    let name: String
    let frame: JSON.Rect
    /// The tiles that it lies over.
    let ids: [String]
    let isMarked: Bool
  }

  let tiles: [Entry]
  /// How many more tiles show a stream that has a larger one.
  let copies: Int
  let covers: [Cover]
  let hasUnfilledList: Bool
  /// Sentences on why someone may not be seen.
  let hints: [String]
  let lacksViewportTag: Bool
  /// The first error that the page has thrown outside its hook.
  let error: String?
  /// The attributes as they are written.
  let page: String?
  let pages: String?
  /// When a timer of the page's may next change something, in milliseconds.
  let wake: Double?

  /// The same as a page of the call that it was told of.
  func shown(of call: CallSnapshot) throws(Problem) -> ShownPage {
    var answer = ShownPage()
    let pageCount = try Self.whole(pages ?? "1", "data-pages", in: 1...Limits.streams)
    answer.pages = pageCount
    answer.page = try Self.whole(page ?? "1", "data-page", in: 1...pageCount)
    answer.wake = wake.map { max(call.time + 1, Int(min($0, 1e15).rounded(.up))) }
    answer.findings.hasTiles = !tiles.isEmpty
    answer.findings.lacksRoles = !tiles.isEmpty && tiles.allSatisfy { $0.role == nil }
    answer.findings.copies = copies
    answer.findings.notes = notes

    let streams = Dictionary(call.streams.map { ($0.id, $0) }) { first, _ in first }
    answer.findings.mayMountOnScroll = hasUnfilledList && !Set(streams.keys).isSubset(of: tiles.map(\.id))

    // The design's bars stand for an app's own, which are here to be seen.
    var surface = Surface(Design(), on: call.geometry.screen, safeArea: call.geometry.surface.safeArea)
    for cover in covers {
      let beneath = cover.ids.compactMap { $0 == Tile.moreID ? .some(nil) : streams[$0].map(\.item.stream) }
      surface.addBar(cover.name, at: cover.frame.frame, over: beneath, isMarked: cover.isMarked)
    }

    for entry in tiles {
      if entry.id == Tile.moreID {
        let item = PageItem(counting: try Self.whole(entry.count ?? "", "data-count", in: 0...Limits.streams))
        add(entry, as: PageTile(item, in: entry.frame.frame, as: .grid, fit: .never, z: entry.z), to: &answer)
      } else if let stream = streams[entry.id] {
        let fit = Self.cropping(of: entry, shape: stream.item.shape)
        if fit == nil, stream.person[factsOf: stream.further?.name][.receive].isOn,
          stream.person.isCameraOn || stream.further != nil
        {
          answer.findings.withoutFit.append(entry.id)
        }
        let tile = PageTile(
          stream.item, in: entry.frame.frame, as: try AnswerChecks.role(entry.role, "data-role", of: entry.id),
          fit: fit ?? call.geometry.fit(of: stream.item), z: entry.z)
        if case .inBox = fit, entry.box.frame.size.area > 0, !tile.placement.frame.intersects(entry.box.frame) {
          answer.findings.notes.append("object-position moves the picture of \(entry.id) out of its <video>")
        } else {
          add(entry, as: tile, to: &answer)
        }
      } else if entry.wasKnown {
        answer.findings.leftOvers.append(
          PageFindings.LeftOver(id: entry.id, frame: entry.frame.frame, isOverdue: entry.isOverdue))
        surface.addBar("\(entry.id), left over", at: entry.frame.frame, isOverlay: false)
      } else if entry.id != "you/share" {
        // A page may show what getDisplayMedia gave it before it is told that the share has begun.
        throw Problem(
          "shows the unknown id \(entry.id.quotedForMessage); a tile's id is ID, ID/share, ID/NAME or /more")
      }
    }
    answer.surface = surface
    return answer
  }

  private var notes: [String] {
    let tag = "the page has no viewport tag, so a real phone would lay it out 980 pixels wide and shrink it"
    let thrown = error.map { ["the page threw \(PageEvents.shortened($0))"] } ?? []
    return (lacksViewportTag ? [tag] : []) + thrown + hints.map(PageEvents.shortened)
  }

  private func add(_ entry: Entry, as tile: PageTile, to answer: inout ShownPage) {
    var tile = tile
    tile.scrollWindow = entry.scrollWindow?.frame
    if let cutter = entry.cutter { answer.findings.cutOff.append((tile.stream, PageEvents.shortened(cutter))) }
    if tile.frame.size.area > 0 { answer.tiles.append(tile) }
  }

  /// Nil where the picture is stretched, or there is none.
  private static func cropping(of entry: Entry, shape: StreamShape) -> Cropping? {
    let (tile, box) = (entry.frame.frame, entry.box.frame)
    let isUnstretched = entry.fit == "fill" && box.fitting(shape).size.area > 0.99 * box.size.area
    let modes: [String: FitMode] = ["cover": .fill, "contain": .fit, "scale-down": .fit]
    guard let mode = isUnstretched ? .fit : modes[entry.fit] else { return nil }
    guard tile.size.area > 0 else { return .mode(mode) }

    let shares = LayoutRect(
      x: (box.x - tile.x) / tile.width, y: (box.y - tile.y) / tile.height, width: box.width / tile.width,
      height: box.height / tile.height)
    let (x, y) = (entry.position.x, entry.position.y)
    return .inBox(
      shares, mode, across: Cropping.Position(slide: x.slide, shift: x.shift),
      down: Cropping.Position(slide: y.slide, shift: y.shift))
  }

  private static func whole(_ text: String, _ name: String, in range: ClosedRange<Int>) throws(Problem) -> Int {
    try AnswerChecks.whole(Double(text), written: text.quotedForMessage, name, in: range)
  }
}
