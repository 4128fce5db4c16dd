import CallLayout
import CallSeating
import GridcallCall
import GridcallJSON
import GridcallSimulation
import GridcallText

/// What a page shows at one moment, as `reading.js` and `driver.js` report it.
struct PageReading: Decodable {
  struct Entry: Decodable {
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
    /// The frame of its video or canvas, less any border and padding; nil if it shows no picture.
    let box: JSON.Rect?
    /// Nil unless the page was looked at, and the tile was in view or could be scrolled there.
    let sight: SightEntry?
    /// Whether it has ever been in the call, and so is left over if it is not now.
    let wasKnown: Bool
    let isOverdue: Bool
  }

  /// The fields of a `Sight`, and the frame of the whole picture.
  struct SightEntry: Decodable {
    let isVisible: Bool
    let isReachable: Bool
    let covered: Double
    let cut: Double?
    let side: Double
    let hiders: [String]
    let dimmer: String?
    let picture: JSON.Rect
  }

  struct MarkedBar: Decodable {
    let name: String
    let frame: JSON.Rect
  }

  let tiles: [Entry]
  /// How many more tiles show a stream that has a larger one.
  let copies: Int
  let bars: [MarkedBar]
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
  func shown(of call: CallSnapshot, in window: BrowserWindow, isLookedAt: Bool) throws(Problem) -> ShownPage {
    var answer = ShownPage()
    let pageCount = try Self.whole(pages ?? "1", "data-pages", in: 1...Limits.streams)
    answer.pages = pageCount
    answer.page = try Self.whole(page ?? "1", "data-page", in: 1...pageCount)
    answer.wake = wake.map { max(call.time + 1, Int(min($0, 1e15).rounded(.up))) }
    answer.findings.hasTiles = !tiles.isEmpty
    answer.findings.lacksRoles = !tiles.isEmpty && tiles.allSatisfy { $0.role == nil }
    answer.findings.copies = copies
    if isLookedAt { answer.sights = [:] }
    answer.findings.notes = notes

    let streams = Dictionary(call.streams.map { ($0.id, $0) }) { first, _ in first }
    answer.findings.mayMountOnScroll = hasUnfilledList && !Set(streams.keys).isSubset(of: tiles.map(\.id))

    // The design's bars stand for an app's own, which are here to be seen.
    var surface = Surface(Design(), on: call.geometry.screen, safeArea: window.margins)
    for bar in bars { surface.addBar(PageEvents.shortened(bar.name), at: bar.frame.frame) }

    for entry in tiles {
      if entry.id == Tile.moreID {
        let item = PageItem(counting: try Self.whole(entry.count ?? "", "data-count", in: 0...Limits.streams))
        add(entry, as: PageTile(item, in: entry.frame.frame, as: .grid, fit: .never, z: entry.z), to: &answer)
      } else if let stream = streams[entry.id] {
        let isOwnShare = stream.person.isPublisher && stream.item.isShare
        let isSending =
          stream.person[factsOf: stream.further?.name][.receive].isOn
          && (stream.person.isCameraOn || stream.further != nil)
        if entry.box == nil, !isOwnShare, isSending { answer.findings.withoutPicture.append(entry.id) }
        // What stands in for a camera that is off fills its tile.
        let placement = (isSending ? entry.box : entry.frame).map { box in
          PicturePlacement(
            (isSending ? entry.sight?.picture ?? box : box).frame,
            seenThrough: box.frame.intersection(entry.frame.frame))
        }
        if !isSending { answer.placeholders.insert(stream.item.stream) }
        let tile = PageTile(
          stream.item, in: entry.frame.frame, as: try AnswerChecks.role(entry.role, "data-role", of: entry.id),
          fit: placement.map(Cropping.fixed) ?? call.geometry.fit(of: stream.item), z: entry.z)
        add(entry, as: tile, to: &answer)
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
    answer.scrollWindows[tile.stream] = entry.scrollWindow?.frame
    answer.sights?[tile.stream] = entry.sight.map {
      Sight(
        isVisible: $0.isVisible, isReachable: $0.isReachable, covered: $0.covered, cut: $0.cut, side: $0.side,
        hiders: $0.hiders.map(PageEvents.shortened), dimmer: $0.dimmer.map(PageEvents.shortened))
    }
    if let cutter = entry.cutter { answer.findings.cutOff.append((tile.stream, PageEvents.shortened(cutter))) }
    if tile.frame.size.area > 0 { answer.tiles.append(tile) }
  }

  private static func whole(_ text: String, _ name: String, in range: ClosedRange<Int>) throws(Problem) -> Int {
    try AnswerChecks.whole(Double(text), written: text.quotedForMessage, name, in: range)
  }
}
