extension JSON {
  /// Any JSON at all.
  package enum Value: Codable, Equatable {
    case null
    case truth(Bool)
    case whole(Int64)
    case number(Double)
    case text(String)
    case list([Value])
    case object([String: Value])

    package init(from decoder: any Decoder) throws {
      let value = try decoder.singleValueContainer()
      self =
        if value.decodeNil() {
          .null
        } else if let text = try? value.decode(String.self) {
          .text(text)
        } else if let number = try? value.decode(Double.self) {
          // A large whole number would lose digits as a Double.
          number == number.rounded()
            ? (try? value.decode(Int64.self)).map(Value.whole) ?? .number(number) : .number(number)
        } else if let truth = try? value.decode(Bool.self) {
          .truth(truth)
        } else if (try? decoder.unkeyedContainer()) != nil {
          .list(try value.decode([Value].self))
        } else {
          .object(try value.decode([String: Value].self))
        }
    }

    package func encode(to encoder: any Encoder) throws {
      var container = encoder.singleValueContainer()
      switch self {
      case .null: try container.encodeNil()
      case .truth(let value): try container.encode(value)
      case .whole(let value): try container.encode(value)
      case .number(let value): try container.encode(value)
      case .text(let value): try container.encode(value)
      case .list(let value): try container.encode(value)
      case .object(let value): try container.encode(value)
      }
    }
  }
}
