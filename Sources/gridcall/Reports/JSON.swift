import CallLayout
import FoundationEssentials

/// JSON as the program reads and writes it. The keys are sorted, so the same input gives the same bytes.
enum JSON {
  /// The version of every JSON format. Fields may be added under it, and never changed.
  static let version: Int = 1

  static func text(_ value: some Encodable, isOneLine: Bool = false) throws -> String {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes, isOneLine ? [] : .prettyPrinted]

    var text: String = ""
    for scalar in String(decoding: try encoder.encode(value), as: UTF8.self).unicodeScalars {
      // JSON allows these controls bare, but a terminal would obey them.
      if (0x7F...0x9F).contains(scalar.value) {
        text += "\\u00" + String(scalar.value, radix: 16)
      } else {
        text.unicodeScalars.append(scalar)
      }
    }
    return text + "\n"
  }

  static func decode<Value: Decodable>(_ type: Value.Type, from bytes: [UInt8]) throws -> Value {
    try JSONDecoder().decode(type, from: Data(bytes))
  }

  struct Size: Encodable {
    let width: Double
    let height: Double

    init(_ size: LayoutSize) { (width, height) = (size.width, size.height) }

    init(_ shape: StreamShape) { (width, height) = (shape.width, shape.height) }
  }
}
