/// The place of a value in a `SlotTable`.
struct Slot: Hashable, Sendable {
  private let position: Int32
  /// Tells the value from those that had its place before.
  private let generation: UInt32

  /// The first value that a table is given has this slot.
  static var first: Slot { Slot(index: 0, generation: 0) }

  fileprivate init(index: Int, generation: UInt32) {
    position = Int32(index)
    self.generation = generation
  }

  /// A small number that no other value in the table has, for indexing an array.
  var index: Int { Int(position) }

  fileprivate var next: Slot { Slot(index: index, generation: generation &+ 1) }
}

/// Values that are found in constant time. Their places are used again, so memory follows the most at one time.
struct SlotTable<Value: Sendable>: Sendable {
  private struct Entry {
    let slot: Slot
    var isInUse: Bool = true
    var value: Value
  }

  private var entries: [Entry] = []
  private var freeIndices: [Int] = []

  var count: Int { entries.count - freeIndices.count }

  var slots: [Slot] { entries.compactMap { $0.isInUse ? $0.slot : nil } }

  func contains(_ slot: Slot) -> Bool { entries[slot.index].isInUse && entries[slot.index].slot == slot }

  /// A value that has been removed can still be read, until its place is used again.
  subscript(slot: Slot) -> Value {
    get { entries[slot.index].value }
    set { entries[slot.index].value = newValue }
  }

  mutating func insert(_ value: Value) -> Slot {
    guard let index = freeIndices.popLast() else {
      entries.append(Entry(slot: Slot(index: entries.count, generation: 0), value: value))
      return entries[entries.count - 1].slot
    }
    entries[index] = Entry(slot: entries[index].slot.next, value: value)
    return entries[index].slot
  }

  mutating func remove(_ slot: Slot) {
    entries[slot.index].isInUse = false
    freeIndices.append(slot.index)
  }
}
