import GridcallCanvas
import GridcallKeys

/// Reads keys from the characters that ncurses passes on as they are.
enum KeySequences {
  private static let escape: Unicode.Scalar = "\u{1B}"

  /// What today's terminals send after `ESC [` or `ESC O`, for entries such as `vt100` that do not list these keys.
  private static let known: [String: Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab,
    "1~": .home, "3~": .delete, "4~": .end, "5~": .pageUp, "6~": .pageDown, "7~": .home, "8~": .end,
    "1;2A": .shifted(.up), "1;2B": .shifted(.down), "1;2C": .shifted(.right), "1;2D": .shifted(.left),
  ]

  /// The keys in some characters that came together.
  static func keys(in burst: [Unicode.Scalar]) -> [Key] {
    var keys: [Key] = []
    var rest = burst[...]
    while let scalar = rest.popFirst() {
      keys += scalar == escape ? takeSequence(from: &rest) : key(for: scalar).map { [$0] } ?? []
    }
    return keys
  }

  private static func key(for scalar: Unicode.Scalar) -> Key? {
    switch scalar.value {
    case 0x09: .tab
    case 0x0A, 0x0D: .enter
    case 0x08, 0x7F: .backspace
    case 0x01...0x1A: .control(Unicode.Scalar(UInt8(scalar.value) + 0x60))
    case 0..<0x20, 0x80..<0xA0: nil
    default: .character(scalar)
    }
  }

  /// Reads what follows an Esc at once: a key with Alt held, or a sequence that ncurses does not know, whose letters
  /// would otherwise act as keys.
  private static func takeSequence(from rest: inout ArraySlice<Unicode.Scalar>) -> [Key] {
    guard let next = rest.first, next != escape else { return [.escape] }

    rest.removeFirst()
    guard next == "[" || next == "O" else { return [.alt(next == "\u{08}" ? "\u{7F}" : next)] }

    var body = ""
    while let scalar = rest.first, (0x20..<0x7F).contains(scalar.value) {
      body.unicodeScalars.append(rest.removeFirst())
      if scalar.value >= 0x40 { break }
    }
    return known[body].map { [$0] } ?? mouseKeys(in: body)
  }

  /// Reads `<BUTTON;COLUMN;ROWM`. The entries for tmux and screen know only the older form, which ends at column 223.
  private static func mouseKeys(in body: String) -> [Key] {
    let numbers = body.dropFirst().dropLast().split(separator: ";").compactMap { UInt16($0).map(Int.init) }
    guard body.first == "<", body.last == "M", numbers.count == 3 else { return [] }

    // The bits from 4 to 16 are Shift, Alt and Ctrl.
    let (column, row) = (numbers[1] - 1, numbers[2] - 1)
    let pointer = Key.pointer(column: column, row: row)
    let keys: [Int: [Key]] = [
      0: [.click(column: column, row: row)], 32: [.drag(column: column, row: row)], 64: [pointer, .wheelUp],
      65: [pointer, .wheelDown],
    ]
    return keys[numbers[0] & ~28] ?? []
  }
}
