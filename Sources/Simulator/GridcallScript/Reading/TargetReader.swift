import GridcallSimulation
import GridcallText

/// Reads the words after `target`.
package enum TargetReader {
  /// The key of the part that names the screens.
  package static let screensKey: String = "screens"
  static let peopleKey: String = "people"
  static let withoutKey: String = "without"
  /// The keys of all the parts.
  package static let keys: [String] = [screensKey, peopleKey, withoutKey]

  /// The wall shows every screen of a target, and holds no more than this.
  package static let mostScreens: Int = 24

  /// A setting for each part of the line.
  static func settings(in line: inout LineReader) throws(Problem) -> [SettingChange] {
    guard !line.words.isEmpty else { throw line.misuse("target needs screens, people or without") }

    var settings: [SettingChange] = []
    while let (key, words) = try line.pair(among: keys.map { ($0, $0) }) {
      let text = words.map(\.text).joined(separator: " ")
      switch key {
      case screensKey: settings.append(try screens(in: text))
      case peopleKey: settings.append(try people(in: text))
      default: settings.append(try without(in: text))
      }
    }
    return settings
  }

  private static func screens(in text: String) throws(Problem) -> SettingChange {
    var listed: [SettingChange] = []
    for name in Values.list(text) {
      let screen = try SettingSyntax.screen.parse(name)
      guard screen != .screen(nil) else { throw Problem("a target's screen is a name or a size, not default") }
      if !listed.contains(screen) { listed.append(screen) }
      guard listed.count <= mostScreens else { throw Problem("a target may have at most \(mostScreens) screens") }
    }

    return SettingChange(key: screensKey, valueText: listed.map(\.valueText).joined(separator: ","), form: .target) {
      [listed] in $0.target.screens = listed
    }
  }

  private static func without(in text: String) throws(Problem) -> SettingChange {
    let named = try Values.list(text).map { word throws(Problem) in
      try Values.choice(word, kind: "kind of event", among: EventKind.optional.map { ($0.name, $0) })
    }
    let names = EventKind.optional.filter(named.contains).map(\.name)
    return SettingChange(key: withoutKey, valueText: names.joined(separator: ","), form: .target) {
      $0.target.without = Set(named)
    }
  }

  private static func people(in text: String) throws(Problem) -> SettingChange {
    let ends = try Values.rangeEnds(text, of: "a head count", in: 1...Limits.participants)
    guard let last = ends.last else {
      let count = ends.first
      throw Problem(
        "people=\(count) could mean two things; write 1..\(count) for up to \(count), or \(count)..\(count)")
    }
    return setting(people: ends.first...last)
  }

  /// The part of a target that gives its head counts.
  package static func setting(people: ClosedRange<Int>) -> SettingChange {
    SettingChange(key: peopleKey, valueText: "\(people.lowerBound)..\(people.upperBound)", form: .target) {
      $0.target.people = people
    }
  }
}
