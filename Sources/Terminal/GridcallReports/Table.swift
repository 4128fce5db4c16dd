import GridcallText

/// Rows under headings, for a person or for a spreadsheet.
struct Table {
  enum Field {
    case text(String)
    case number(String)

    var value: String {
      switch self {
      case .text(let value), .number(let value): value
      }
    }
  }

  let headings: [String]
  let rows: [[Field]]

  /// Aligned columns: text to the left and numbers to the right.
  var lines: [String] {
    let texts: [[DisplayText]] = ([headings] + rows.map { $0.map(\.value) }).map {
      $0.map { DisplayText($0).truncated(to: 40) }
    }
    let widths: [Int] = headings.indices.map { column in texts.map { $0[column].width }.max() ?? 0 }
    let isNumeric = headings.indices.map { if case .number? = rows.first?[$0] { true } else { false } }

    return texts.map { row in
      let padded: [String] = row.indices.map { column in
        let space = String(repeating: " ", count: widths[column] - row[column].width)
        return isNumeric[column] ? space + row[column].description : row[column].description + space
      }
      return padded.joined(separator: "  ").withoutTrailingSpaces
    }
  }

  var csv: String {
    ([headings.map(Field.text)] + rows).map { $0.map(Self.csvField).joined(separator: ",") + "\n" }.joined()
  }

  private static func csvField(_ field: Field) -> String {
    guard case .text(let raw) = field else { return field.value }

    let scalars = raw.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }
    // A spreadsheet would run text that starts like a formula; the apostrophe is its own mark for plain text.
    let isFormula = scalars.first { $0 != " " }.map("=+-@".unicodeScalars.contains) ?? false
    let text: String =
      (isFormula ? "'" : "") + String(String.UnicodeScalarView(scalars.flatMap { $0 == "\"" ? [$0, $0] : [$0] }))
    return scalars.contains(where: "\",;".unicodeScalars.contains) ? "\"\(text)\"" : text
  }
}

extension String {
  var withoutTrailingSpaces: String { String(dropLast(reversed().prefix { $0 == " " }.count)) }
}
