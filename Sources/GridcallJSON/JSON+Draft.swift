extension JSON {
  /// JSON that is written piece by piece, for a report too long to go through the encoder, which takes ten times as
  /// long. Texts and numbers come out as the encoder writes them.
  package struct Draft {
    private var bytes: [UInt8] = []

    /// Creates an empty draft.
    package init() {}

    /// All that has been written.
    package var text: String { String(decoding: bytes, as: UTF8.self) }

    /// Adds what is JSON already, such as brackets and keys.
    package mutating func add(_ json: StaticString) { json.withUTF8Buffer { bytes.append(contentsOf: $0) } }

    /// Adds some JSON, and after it a finite number.
    package mutating func add(_ json: StaticString, _ number: Double) {
      add(json)
      if let whole = Int32(exactly: number) { append(String(whole)) } else { append(number.description) }
    }

    /// Adds some JSON, and after it a text in quotes.
    package mutating func add(_ json: StaticString, _ text: String) throws {
      add(json)
      guard text.utf8.allSatisfy(Self.needsNoEscape) else { return try add(encoding: text) }
      add("\"")
      append(text)
      add("\"")
    }

    /// Adds any value, through the encoder.
    package mutating func add(encoding value: some Encodable) throws {
      append(String(try JSON.text(value, isOneLine: true).dropLast()))
    }

    private mutating func append(_ text: consuming String) { text.withUTF8 { bytes.append(contentsOf: $0) } }

    private static func needsNoEscape(_ byte: UInt8) -> Bool {
      byte >= UInt8(ascii: " ") && byte <= UInt8(ascii: "~") && byte != UInt8(ascii: "\"") && byte != UInt8(ascii: "\\")
    }
  }
}
