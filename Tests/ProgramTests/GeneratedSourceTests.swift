import CallSeating
import Foundation
import GridcallRig
import GridcallScenarios
import Testing

/// Some sources are written from the table of settings, and from the text of `standard`. With RECORD set, they are
/// written anew, and the test still fails.
struct GeneratedSourceTests {
  func expect(_ wanted: String, in file: String) throws {
    let path = "\(Project.root)/\(file)"
    #expect((try? String(contentsOfFile: path, encoding: .utf8)) == wanted, "make docs writes \(file) anew")
    if ProcessInfo.processInfo.environment["RECORD"] != nil {
      try wanted.write(toFile: path, atomically: true, encoding: .utf8)
    }
  }

  @Test func standardInSwiftIsTheBuiltInDesign() throws {
    let exported = try run("gridcall export standard").output
    let code = exported[try #require(exported.firstRange(of: "import CallLayout")).lowerBound...]
    let head = "// Written by make docs from BuiltInDesign.swift.\n// swift-format-ignore-file\n\n"
    let summary =
      "  /// The built-in design: even tiles that hold still, a stage for shares and pins, and a floating self view.\n"
    try expect(
      head
        + code.replacing("import CallSeating\n", with: "").replacing(
          "  static var exported", with: summary + "  public static var standard"),
      in: "Sources/Libraries/CallSeating/Design/Design+Standard.swift")
  }

  @Test func standardOnTheWebIsTheBuiltInDesign() throws {
    let exported = try run("gridcall export standard --format js").output
    let code = exported[try #require(exported.firstRange(of: "/** @type")).lowerBound...]
    try expect("// Written by make docs from BuiltInDesign.swift.\n\n" + code, in: "Sources/Web/Package/standard.js")
  }

  func type(of setting: SettingRow) -> String {
    let words = setting.words.filter { $0 != Design.Layout.custom.name }.map { "\"\($0)\"" }.joined(separator: " | ")
    let type =
      switch setting.kind {
      case .word: words
      case .words: "readonly (\(words))[]"
      case .flag: "boolean"
      case .size: "{ width: number; height: number }"
      case .count, .length, .share, .portion, .crop, .time, .scale: "number"
      }
    return type + (setting.isOptional ? " | null" : "")
  }

  @Test func theTypesAreThoseOfTheTable() throws {
    let fields = SettingTable.all.map { setting in
      let key = setting.key.replacing(/-(.)/) { $0.1.uppercased() }
      return "  /** \(setting.summary) */\n  \(key)?: \(type(of: setting));\n"
    }
    let wanted =
      "// Written by make docs from SettingTable.swift.\n\nexport interface PlainSettings {\n\(fields.joined())}\n"

    try expect(wanted, in: "Sources/Web/Package/settings.d.ts")
  }

  @Test func everyPropertyOfADesignHasItsRow() {
    let speaker = Mirror(reflecting: SpeakerRule()).children.compactMap(\.label).map { "speaker." + $0 }
    let own = Mirror(reflecting: Design()).children.compactMap(\.label)
    let properties = Set(own + speaker).subtracting(["speaker", "bars", "roles", "variants"])
    #expect(Set(SettingTable.all.map(\.property)) == properties)
  }
}
