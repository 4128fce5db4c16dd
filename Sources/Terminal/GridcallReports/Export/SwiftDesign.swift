import CallLayout
import CallSeating
import GridcallScript
import GridcallSimulation
import GridcallText

/// A design as a Swift file for `CallSeating`.
package struct SwiftDesign {
  /// The words whose members are not simply named as they are, in camel case.
  private static let words: [String: String] = ["ltr": "leftToRight", "rtl": "rightToLeft"]

  /// The file's lines.
  package let lines: [String]

  /// Writes the design as `Design.exported`.
  package init(_ design: DesignExport) {
    let whens = design.whens.flatMap { when in
      let conditions = when.conditions.map {
        "\(Self.expression(for: $0.quantity)) \($0.comparison == .equal ? "==" : $0.comparison.sign) \($0.value.exactText)"
      }
      return ["design.when([\(conditions.joined(separator: ", "))]) {"]
        + Self.statements(when.settings).map { "  $0.\($0)" } + ["}"]
    }
    let changes = Self.statements(design.base).map { "design.\($0)" } + whens
    let body = ["\(changes.isEmpty ? "let" : "var") design = Design()"] + changes + ["return design"]
    let head = [
      "// Made by gridcall export from \(design.name). Change that, and export it again.",
      "//",
      "// Add gridcall's package to your app, with its product CallSeating. Then:",
      "//",
      "//   var grid = CallGrid(local: myID, design: .exported, screen: size)",
      "//   grid.apply(.joined(theirID), at: seconds)  // and so for each event of your call SDK",
      "//   for tile in grid.tiles { /* put the view for tile.id at tile.frame */ }",
      "",
      "import CallLayout", "import CallSeating", "",
    ]
    lines =
      head + ["extension Design {", "  static var exported: Design {"] + body.map { "    " + $0 } + ["  }", "}"]
  }

  private static func statement(_ setting: SettingChange) -> String? {
    switch setting.form {
    case .design(let row, let value): return "\(row.property) = \(expression(for: value, of: row))"
    // A scenario's quotes and escapes are Swift's too.
    case .bar(let name, nil): return "removeBar(named: \(name.scenarioQuoted))"
    case .bar(let name, let bar?):
      let place = "edge: .\(bar.edge.name), thickness: \(bar.thickness.exactText)"
      return "setBar(Bar(\(name.scenarioQuoted), \(place)\(bar.isOverlay ? ", isOverlay: true" : "")))"
    case .call, .role, .when, .target: return nil
    }
  }

  private static func statements(_ settings: [SettingChange]) -> [String] {
    settings.compactMap(statement)
      + DesignExport.roles(in: settings).map { name, options in
        let arguments = options.compactMap { option in
          switch option {
          case .stage(let isOn): "holdsStage: \(isOn)"
          case .whole(let isOn): "isWhole: \(isOn)"
          case .rank(let rank): "rank: \(rank)"
          case .count: nil
          }
        }
        return "setRole(\(([name.text.scenarioQuoted] + arguments).joined(separator: ", ")))"
      }
  }

  private static func expression(for quantity: Design.Quantity) -> String {
    if case .role(let name) = quantity { ".role(\(name.text.scenarioQuoted))" } else { "." + quantity.name }
  }

  private static func expression(for value: SettingValue, of row: SettingRow) -> String {
    func member(_ index: Int) -> String { "." + (words[row.words[index]] ?? DesignExport.camelCase(row.words[index])) }

    return switch value {
    case .unset: "nil"
    case .number(let number): number.exactText
    case .size(let size): "LayoutSize(width: \(size.width.exactText), height: \(size.height.exactText))"
    case .flag(let isOn): "\(isOn)"
    case .word(let index): member(index)
    case .words(let indices): "[\(indices.map(member).joined(separator: ", "))]"
    }
  }
}
