/// Finds the JSON objects that have an `event` in a log, whatever they are wrapped in: an array, a line each, a
/// logger's prefix, or a logger's own objects. It only finds their ends; `JSONDecoder` reads them.
struct EventFinder {
  private struct Level {
    let start: Int
    let line: Int
    let isObject: Bool
    var hasEventKey: Bool = false
    var holdsEvent: Bool = false
  }

  /// Far more than any event takes, in bytes and in levels.
  private static let longestEvent: Int = 1 << 20
  private static let deepest: Int = 64
  private static let eventKey: [UInt8] = Array("\"event\"".utf8)

  private(set) var faults: Faults = Faults()
  /// The lines that hold other text or other objects: how many, and the first.
  private(set) var strays: (count: Int, first: Int?) = (0, nil)

  private let bytes: [UInt8]
  private(set) var index: Int = 0
  private var line: Int = 1
  private var levels: [Level] = []
  /// The last character that was not space.
  private var previous: UInt8 = 0
  private var lineHas: (text: Bool, object: Bool) = (false, false)

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  mutating func noteFault(_ cause: String, line: Int) { faults.add(cause, line: line) }

  /// The next event's bytes, and the line that it begins on.
  mutating func next() -> (bytes: ArraySlice<UInt8>, line: Int)? {
    while index < bytes.count, !faults.isFull {
      let byte = bytes[index]
      if byte <= 0x20 {
        if byte == 10 || (byte == 13 && bytes[index...].dropFirst().first != 10) { endLine() }
        index += 1
      } else if levels.isEmpty {
        readOutside(byte)
      } else if let event = readInside(byte) {
        return event
      }
    }
    if !levels.isEmpty { abandon() }
    endLine()
    return nil
  }

  private mutating func readOutside(_ byte: UInt8) {
    if byte == UInt8(ascii: "{"), bytes[(index + 1)...].first(where: { $0 > 0x20 }) == UInt8(ascii: "\"") {
      levels.append(Level(start: index, line: line, isObject: true))
      lineHas.object = true
      previous = byte
    } else if byte == UInt8(ascii: "\""), faults.problems.isEmpty, isEventKey(at: index) {
      // After another fault this would only be the rest of the same event.
      faults.add("this event has lost its opening brace", line: line)
    } else if byte < 0x80, !"[],".utf8.contains(byte) {
      lineHas.text = true
    }
    index += 1
  }

  private mutating func readInside(_ byte: UInt8) -> (bytes: ArraySlice<UInt8>, line: Int)? {
    defer { previous = byte }
    switch byte {
    case UInt8(ascii: "\""):
      if isEventKey(at: index) { levels[levels.count - 1].hasEventKey = true }
      skipString()
      return nil
    case UInt8(ascii: "{"), UInt8(ascii: "["):
      // Only a value can begin here. Anything else means that the object before was cut off.
      let isInList = levels.last?.isObject == false
      guard levels.count < Self.deepest, isInList || previous == UInt8(ascii: ":") else {
        abandon()
        return nil
      }
      levels.append(Level(start: index, line: line, isObject: byte == UInt8(ascii: "{")))
    case UInt8(ascii: "}"), UInt8(ascii: "]"):
      index += 1
      return close()
    default: break
    }
    index += 1
    return nil
  }

  private mutating func close() -> (bytes: ArraySlice<UInt8>, line: Int)? {
    guard let level = levels.popLast() else { return nil }
    lineHas.object = true
    let isEvent = level.hasEventKey && !level.holdsEvent
    if levels.isEmpty {
      if !isEvent, !level.holdsEvent { noteStray(line: level.line) }
    } else if isEvent || level.holdsEvent {
      levels[levels.count - 1].holdsEvent = true
    }
    guard isEvent else { return nil }
    if index - level.start <= Self.longestEvent { return (bytes[level.start..<index], level.line) }
    faults.add("this event is larger than 1 MB, the limit", line: level.line)
    return nil
  }

  private mutating func skipString() {
    var end = index + 1
    while end < bytes.count, bytes[end] != UInt8(ascii: "\""), bytes[end] != 10, bytes[end] != 13 {
      end += bytes[end] == UInt8(ascii: "\\") && end + 1 < bytes.count && bytes[end + 1] >= 0x20 ? 2 : 1
    }
    let isClosed = end < bytes.count && bytes[end] == UInt8(ascii: "\"")
    index = isClosed ? end + 1 : end
    if !isClosed { abandon() }
  }

  private func isEventKey(at start: Int) -> Bool {
    start + 7 < bytes.count && bytes[start + 6] == UInt8(ascii: "\"") && bytes[start...].starts(with: Self.eventKey)
      && bytes[(start + 7)...].first { $0 > 0x20 } == UInt8(ascii: ":")
  }

  private mutating func abandon() {
    let level = levels.first { !$0.holdsEvent } ?? levels.last
    faults.add("the JSON that begins here is cut off or damaged; mend it or remove it", line: level?.line ?? line)
    levels = []
  }

  private mutating func endLine() {
    if lineHas.text, !lineHas.object { noteStray(line: line) }
    lineHas = (false, false)
    line += 1
  }

  private mutating func noteStray(line: Int) { strays = (strays.count + 1, strays.first ?? line) }
}
