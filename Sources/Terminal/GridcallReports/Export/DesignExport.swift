import CallSeating
import GridcallScript
import GridcallSimulation
import GridcallText

/// A design as code for one of the libraries, so that an app ships what was checked without anyone typing it again.
package struct DesignExport {
  /// The settings that are always in force, each once, and then the bars and roles.
  let base: [SettingChange]
  let whens: [When]
  let name: String

  /// Takes a design's settings, without those that belong to the call and without its rules.
  package init(_ design: Scenario, name: String) {
    let settings = design.openingSettings.filter(\.isOfDesign)
    base = Self.lastOfEach(settings.filter { $0.when == nil })
    whens = settings.compactMap(\.when).map { When($0.conditions, then: Self.lastOfEach($0.settings)) }
    self.name = DisplayText(name).description
  }

  /// Whether the design chooses the custom layout, always or by a `when`.
  var usesCustomLayout: Bool { (base + whens.flatMap(\.settings)).contains(.layout(.custom)) }

  /// Every line about a bar counts, since taking one down and putting it up again changes its place among the others.
  private static func lastOfEach(_ settings: [SettingChange]) -> [SettingChange] {
    let pairs = settings.filter { !$0.isBar && $0.role == nil }
    return pairs.indices.filter { index in !pairs[(index + 1)...].contains { $0.key == pairs[index].key } }.map {
      pairs[$0]
    } + settings.filter { $0.isBar || $0.role != nil }
  }

  /// Each role that some settings name, in order, with the last that they say of its stage, its crop and its rank.
  static func roles(in settings: [SettingChange]) -> [(name: RoleName, options: [RoleOption])] {
    var seen: Set<RoleName> = []
    return settings.compactMap(\.role).filter { seen.insert($0).inserted }.map { name in
      let options: [RoleOption] = ["stage", "whole", "rank"].compactMap { word in
        guard case .role(_, let option)? = settings.last(where: { $0.role == name && $0.word == word })?.form else {
          return nil
        }
        return option
      }
      return (name, options)
    }
  }

  static func camelCase(_ text: String) -> String {
    text.split(separator: "-").enumerated().map { $0 == 0 ? String($1) : $1.prefix(1).uppercased() + $1.dropFirst() }
      .joined()
  }
}
