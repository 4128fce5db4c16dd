import CallLayout
import CallSeating

// Each event waits with the others of its batch for `apply`.

extension GridBox {
  fileprivate func apply(_ event: CallEvent<Int>) { batch.append(event) }
}

/// A width or a rank of NaN leaves that out, and a `hasTile` below 0 leaves that out. The mailbox has the role, if any.
@_expose(wasm, "joined") @_cdecl("event_joined")
func joined(_ grid: Handle, _ person: Int, _ width: Double, _ height: Double, _ hasTile: Int32, _ rank: Double) {
  let shape = width.isNaN ? nil : StreamShape(width: width, height: height)
  let role = Fact.role.row.form.value(of: Mailbox.contents).role
  GridBox.at(grid).apply(
    .joined(person, shape: shape, hasTile: Bool(given: hasTile), rank: Int(exactly: rank), role: role))
}

@_expose(wasm, "left") @_cdecl("event_left")
func left(_ grid: Handle, _ person: Int) { GridBox.at(grid).apply(.left(person)) }

@_expose(wasm, "level") @_cdecl("event_level")
func level(_ grid: Handle, _ person: Int, _ level: Double) { GridBox.at(grid).apply(.level(person, level)) }

/// A person below 0 hands the choice back to the levels.
@_expose(wasm, "dominant") @_cdecl("event_dominant")
func dominant(_ grid: Handle, _ person: Int) { GridBox.at(grid).apply(.dominant(person < 0 ? nil : person)) }

@_expose(wasm, "caption") @_cdecl("event_caption")
func caption(_ grid: Handle, _ person: Int, _ height: Double) {
  GridBox.at(grid).apply(.caption(person, height: height))
}

@_expose(wasm, "connected") @_cdecl("event_connected")
func connected(_ grid: Handle, _ isOn: Bool) { GridBox.at(grid).apply(.connected(isOn)) }

@_expose(wasm, "turned") @_cdecl("event_turned")
func turned(_ grid: Handle, _ page: Double) { GridBox.at(grid).apply(.turned(toPage: page.asCount)) }

// These are about the tile that `chooseTile` was last given.

/// Starts or ends a stream, or turns a first camera on or off.
@_expose(wasm, "switched") @_cdecl("event_switched")
func switched(_ grid: Handle, _ isOn: Bool) { GridBox.at(grid).apply(.switched(GridBox.at(grid).tile, isOn: isOn)) }

@_expose(wasm, "shape") @_cdecl("event_shape")
func shape(_ grid: Handle, _ width: Double, _ height: Double) {
  GridBox.at(grid).apply(.shape(GridBox.at(grid).tile, StreamShape(width: width, height: height)))
}

/// The fact is given by its position, and its value is in the mailbox.
@_expose(wasm, "fact") @_cdecl("event_fact")
func fact(_ grid: Handle, _ position: Int) {
  let fact = Fact.allCases[position]
  GridBox.at(grid).apply(.fact(fact, of: GridBox.at(grid).tile, fact.row.form.value(of: Mailbox.contents)))
}

@_expose(wasm, "moved") @_cdecl("event_moved")
func moved(_ grid: Handle, _ seat: Double) {
  GridBox.at(grid).apply(.moved(GridBox.at(grid).tile, toSeat: seat.asCount))
}
