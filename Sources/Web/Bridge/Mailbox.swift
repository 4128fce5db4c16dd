import CallLayout
import CallSeating

/// The numbers that JavaScript and Swift hand each other, where an export's few parameters will not do.
///
/// JavaScript fills it from its start before a call, and a call that answers with more than a number fills it in turn.
enum Mailbox {
  nonisolated(unsafe) fileprivate static var numbers: [Double] = []

  /// Empties the mailbox, has it filled, and returns where its numbers lie.
  static func send(_ fill: (inout MailWriter) -> Void) -> UnsafeRawPointer? {
    var writer = MailWriter()
    swap(&writer.numbers, &numbers)
    writer.numbers.removeAll(keepingCapacity: true)
    fill(&writer)
    swap(&writer.numbers, &numbers)
    return address
  }

  /// The text that JavaScript has put there.
  static var text: ExactText { ExactText(bytes: numbers.map { UInt8(truncatingIfNeeded: $0.asCount) }) }

  /// The numbers that JavaScript has put there.
  static var contents: [Double] { numbers }

  /// The array stays where it is until the next call, by when JavaScript is done with it.
  fileprivate static var address: UnsafeRawPointer? { numbers.withUnsafeBytes { $0.baseAddress } }
}

/// Writes an answer. A list or a text follows its length, and NaN stands for null.
struct MailWriter {
  fileprivate var numbers: [Double] = []

  mutating func put(_ number: Double) { numbers.append(number) }

  mutating func put(_ whole: Int) { put(Double(whole)) }

  mutating func put(_ truth: Bool) { put(truth ? 1 : 0) }

  mutating func put(_ rect: LayoutRect) {
    put(rect.x)
    put(rect.y)
    put(rect.width)
    put(rect.height)
  }

  mutating func put(bytes: [UInt8]) {
    put(bytes.count)
    for byte in bytes { put(Int(byte)) }
  }

  mutating func put(_ text: String) { put(bytes: Array(text.utf8)) }

  mutating func put(_ texts: [String]) {
    put(texts.count)
    for text in texts { put(text) }
  }
}

/// Gives the mailbox so many numbers for JavaScript to set, and returns where they lie.
@_expose(wasm, "reserve") @_cdecl("reserve")
func reserve(_ count: Int32) -> UnsafeRawPointer? {
  Mailbox.numbers = Array(repeating: 0, count: Int(count))
  return Mailbox.address
}

extension Bool {
  /// A flag that JavaScript may leave out, by a number below 0.
  init?(given number: Int32) {
    guard number >= 0 else { return nil }
    self = number == 1
  }
}
