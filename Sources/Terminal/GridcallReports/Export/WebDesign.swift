import CallLayout
import CallSeating
import GridcallJSON
import GridcallSimulation
import GridcallText

/// A design as the web package takes it: JSON, or a module that holds that.
package struct WebDesign {
  private let name: String
  /// The design as JSON.
  package let json: String

  /// Writes the design.
  package init(_ design: DesignExport) throws {
    guard !design.usesCustomLayout else {
      throw Problem("the custom layout is your own, and only the Swift library takes one; use --format swift")
    }

    var fields = Self.fields(of: design.base)
    if !design.whens.isEmpty {
      fields["when"] = .list(
        design.whens.map { .object(["if": .text($0.conditionText), "then": .object(Self.fields(of: $0.settings))]) })
    }
    name = design.name
    json = try JSON.text(JSON.Value.object(fields))
  }

  /// The design as the default export of a module, in TypeScript or else in JavaScript.
  package func module(isTyped: Bool) -> String {
    let head =
      isTyped
      ? "\nimport type { Design } from \"gridcall\";\n\nconst design: Design"
      : "\n/** @type {import(\"gridcall\").Design} */\nconst design"
    return """
      // Made by gridcall export from \(name). Change that, and export it again.
      //
      // Install gridcall's web package, put <call-grid></call-grid> in your page, and then:
      //
      //   import "gridcall/element";
      //   import design from "./design.js"; // this file
      //
      //   const grid = document.querySelector("call-grid");
      //   grid.design = design;
      //   grid.apply({ type: "joined", id, name }); // and so for each event of your call SDK
      //   grid.attach(id, mediaStream);
      \(head) = \(json.dropLast());

      export default design;

      """
  }

  private static func fields(of settings: [SettingChange]) -> [String: JSON.Value] {
    var fields: [String: JSON.Value] = [:]
    var bars: [JSON.Value] = []
    for setting in settings {
      switch setting.form {
      case .design(let row, let value): fields[DesignExport.camelCase(row.key)] = json(for: value, of: row)
      case .bar(let name, nil): bars.append(.object(["name": .text(name), "off": .truth(true)]))
      case .bar(let name, let bar?):
        var entry: [String: JSON.Value] = [
          "name": .text(name), "edge": .text(bar.edge.name), "size": .number(bar.thickness),
        ]
        if bar.isOverlay { entry["over"] = .truth(true) }
        bars.append(.object(entry))
      case .call, .role, .when, .target: break
      }
    }
    if !bars.isEmpty { fields["bars"] = .list(bars) }
    let roles = DesignExport.roles(in: settings).map(json(forRole:with:))
    if !roles.isEmpty { fields["roles"] = .list(roles) }
    return fields
  }

  private static func json(forRole name: RoleName, with options: [RoleOption]) -> JSON.Value {
    var entry: [String: JSON.Value] = ["name": .text(name.text)]
    for option in options {
      switch option {
      case .stage(let isOn): entry["stage"] = .truth(isOn)
      case .whole(let isOn): entry["whole"] = .truth(isOn)
      case .rank(let rank): entry["rank"] = .number(Double(rank))
      case .count: break
      }
    }
    return .object(entry)
  }

  private static func json(for value: SettingValue, of row: SettingRow) -> JSON.Value {
    switch value {
    case .unset: .null
    case .number(let number): .number(number)
    case .size(let size): .object(["width": .number(size.width), "height": .number(size.height)])
    case .flag(let isOn): .truth(isOn)
    case .word(let index): .text(row.words[index])
    case .words(let indices): .list(indices.map { .text(row.words[$0]) })
    }
  }
}
