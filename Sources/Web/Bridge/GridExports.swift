import CallLayout
import CallSeating

typealias Handle = UnsafeMutableRawPointer

/// A grid that JavaScript holds. `people.js` numbers its people, with 0 for the local one.
final class GridBox {
  var grid: CallGrid<Int> = CallGrid(local: 0)
  /// The events that have yet to be applied.
  var batch: [CallEvent<Int>] = []
  /// The tile that the next call is about.
  var tile: TileID<Int> = .camera(0)

  /// The ids of those who have been given a role, since holders sit in the order of their ids.
  let spellings: Spellings = Spellings()

  init() { grid.setSpelling { [spellings] in spellings.ids[$0] ?? ExactText(bytes: []) } }

  static func at(_ handle: Handle) -> GridBox { Unmanaged<GridBox>.fromOpaque(handle).takeUnretainedValue() }
}

/// The module has one thread.
final class Spellings: @unchecked Sendable {
  var ids: [Int: ExactText] = [:]
}

extension MailWriter {
  /// Its owner, whether it is a share, and its name, which is empty for a first camera or share.
  fileprivate mutating func put(_ tile: TileID<Int>) {
    put(tile.owner)
    put(tile.isShare)
    put(bytes: tile.exactName?.bytes ?? [])
  }
}

@_expose(wasm, "create") @_cdecl("create_grid")
func createGrid() -> Handle { Unmanaged.passRetained(GridBox()).toOpaque() }

@_expose(wasm, "destroy") @_cdecl("destroy_grid")
func destroyGrid(_ handle: Handle) { Unmanaged<GridBox>.fromOpaque(handle).release() }

/// Gives the grid the design that was last described.
@_expose(wasm, "setDesign") @_cdecl("set_design")
func setDesign(_ handle: Handle) { GridBox.at(handle).grid.design = DescribedDesign.current.design }

@_expose(wasm, "resize") @_cdecl("resize")
func resize(
  _ handle: Handle, _ width: Double, _ height: Double, _ top: Double, _ right: Double, _ bottom: Double, _ left: Double
) {
  let safeArea = LayoutInsets(top: top, left: left, bottom: bottom, right: right)
  GridBox.at(handle).grid.resize(to: LayoutSize(width: width, height: height), safeArea: safeArea)
}

/// Applies the batch of events, or if there are none only lets time pass.
@_expose(wasm, "apply") @_cdecl("apply")
func apply(_ handle: Handle, _ time: Double) {
  let box = GridBox.at(handle)
  if box.batch.isEmpty { box.grid.advance(to: time) } else { box.grid.apply(contentsOf: box.batch, at: time) }
  box.batch = []
}

/// The person's id is in the mailbox.
@_expose(wasm, "spell") @_cdecl("spell")
func spell(_ handle: Handle, _ person: Int) { GridBox.at(handle).spellings.ids[person] = Mailbox.text }

/// Says which tile the next call is about. With `hasName`, its name is in the mailbox.
@_expose(wasm, "chooseTile") @_cdecl("choose_tile")
func chooseTile(_ handle: Handle, _ person: Int, _ isShare: Bool, _ hasName: Bool) {
  GridBox.at(handle).tile = TileID(owner: person, isShare: isShare, exactName: hasName ? Mailbox.text : nil)
}

/// Whether the chosen tile's stream is in the call.
@_expose(wasm, "hasTile") @_cdecl("has_tile")
func hasTile(_ handle: Handle) -> Bool { GridBox.at(handle).grid.stream(GridBox.at(handle).tile) != nil }

@_expose(wasm, "hasPerson") @_cdecl("has_person")
func hasPerson(_ handle: Handle, _ person: Int) -> Bool { GridBox.at(handle).grid.has(person) }

/// The page of the chosen tile, or -1 if no page shows it.
@_expose(wasm, "pageOf") @_cdecl("page_of")
func pageOf(_ handle: Handle) -> Int { GridBox.at(handle).grid.page(of: GridBox.at(handle).tile) ?? -1 }

@_expose(wasm, "page") @_cdecl("grid_page")
func page(_ handle: Handle) -> Int { GridBox.at(handle).grid.page }

@_expose(wasm, "firstSeat") @_cdecl("first_seat")
func firstSeat(_ handle: Handle) -> Int { GridBox.at(handle).grid.firstSeat }

@_expose(wasm, "pageCount") @_cdecl("page_count")
func pageCount(_ handle: Handle) -> Int { GridBox.at(handle).grid.pageCount }

/// Gives -1 for nobody.
@_expose(wasm, "speaker") @_cdecl("grid_speaker")
func speaker(_ handle: Handle) -> Int { GridBox.at(handle).grid.speaker ?? -1 }

@_expose(wasm, "isSpeaking") @_cdecl("is_speaking")
func isSpeaking(_ handle: Handle, _ person: Int) -> Bool { GridBox.at(handle).grid.isSpeaking(person) }

/// Gives NaN for never.
@_expose(wasm, "nextDeadline") @_cdecl("next_deadline")
func nextDeadline(_ handle: Handle) -> Double { GridBox.at(handle).grid.nextDeadline ?? .nan }

/// Gives NaN for never.
@_expose(wasm, "wantsDeadline") @_cdecl("wants_deadline")
func wantsDeadline(_ handle: Handle) -> Double { GridBox.at(handle).grid.wantsDeadline ?? .nan }

@_expose(wasm, "wants") @_cdecl("grid_wants")
func wants(_ handle: Handle) -> UnsafeRawPointer? {
  let box = GridBox.at(handle)
  let wants = box.grid.needs
  return Mailbox.send { mail in
    mail.put(wants.count)
    for want in wants {
      mail.put(box.grid.id(of: want.stream))
      mail.put(want.width)
      mail.put(want.height)
    }
  }
}

@_expose(wasm, "contentSize") @_cdecl("content_size")
func contentSize(_ handle: Handle) -> UnsafeRawPointer? {
  Mailbox.send { $0.put(LayoutRect(size: GridBox.at(handle).grid.contentSize)) }
}

/// Gives the "+N" tile's count, which is 0 if there is none, and its frame.
@_expose(wasm, "more") @_cdecl("grid_more")
func more(_ handle: Handle) -> UnsafeRawPointer? {
  let more = GridBox.at(handle).grid.more
  return Mailbox.send { mail in
    mail.put(more?.count ?? 0)
    mail.put(more?.frame ?? .zero)
  }
}

@_expose(wasm, "tiles") @_cdecl("grid_tiles")
func tiles(_ handle: Handle) -> UnsafeRawPointer? {
  let tiles = GridBox.at(handle).grid.tiles
  return Mailbox.send { mail in
    mail.put(tiles.count)
    for tile in tiles {
      mail.put(tile.id)
      mail.put(tile.frame)
      mail.put(tile.picture.frame)
      mail.put(tile.picture.lostShare)
      mail.put(TileRole.allCases.firstIndex(of: tile.role) ?? 0)
      mail.put(tile.z)
      mail.put(SeatReason.allCases.firstIndex(of: tile.reason) ?? 0)
      mail.put(tile.isCameraOn)
      mail.put(tile.isMuted)
      mail.put(tile.isHandRaised)
      mail.put(tile.isPinned)
      mail.put(tile.isWhole)
      mail.put(bytes: tile.ownerRole?.exact.bytes ?? [])
      mail.put(tile.isPutAway)
      mail.put(tile.isReceived)
    }
  }
}

@_expose(wasm, "bars") @_cdecl("grid_bars")
func bars(_ handle: Handle) -> UnsafeRawPointer? {
  let bars = GridBox.at(handle).grid.bars
  return Mailbox.send { mail in
    mail.put(bars.count)
    for placed in bars {
      mail.put(bytes: placed.bar.exactName.bytes)
      mail.put(placed.bar.isOverlay)
      mail.put(placed.frame)
    }
  }
}

/// Gives whether each `when` of the design holds.
@_expose(wasm, "whensHolding") @_cdecl("whens_holding")
func whensHolding(_ handle: Handle) -> UnsafeRawPointer? {
  let box = GridBox.at(handle)
  let holding = box.grid.design.variantsHolding(for: box.grid.seating.situation)
  return Mailbox.send { mail in
    mail.put(holding.count)
    for holds in holding { mail.put(holds) }
  }
}

/// Gives the tiles that entered, those that left, and those that moved.
@_expose(wasm, "takeChanges") @_cdecl("take_changes")
func takeChanges(_ handle: Handle) -> UnsafeRawPointer? {
  let changes = GridBox.at(handle).grid.takeChanges()
  return Mailbox.send { mail in
    for tiles in [changes.entered, changes.left, changes.moved] {
      mail.put(tiles.count)
      for tile in tiles { mail.put(tile) }
    }
  }
}

/// Gives the number of everyone who has a hand raised, in order.
@_expose(wasm, "hands") @_cdecl("grid_hands")
func hands(_ handle: Handle) -> UnsafeRawPointer? {
  let people = GridBox.at(handle).grid.hands
  return Mailbox.send { mail in
    mail.put(people.count)
    for person in people { mail.put(person) }
  }
}

/// Gives the number of everyone whom the grid remembers.
@_expose(wasm, "people") @_cdecl("grid_people")
func people(_ handle: Handle) -> UnsafeRawPointer? {
  let people = GridBox.at(handle).grid.knownIDs
  return Mailbox.send { mail in
    mail.put(people.count)
    for person in people { mail.put(person) }
  }
}
