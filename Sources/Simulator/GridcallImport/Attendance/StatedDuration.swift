/// Reads how long a report says that a visit was: `25`, `1h 5m 3s`, `20 min` or `0:25:00`.
enum StatedDuration {
  /// How far ours may be from the report's, in milliseconds. Reports round both their times and their durations to minutes.
  static let tolerance: Int = 120_000

  /// The beginnings of the units' names, and their seconds. "Std." is German for hours.
  private static let units: [(start: String, seconds: Int)] = [("h", 3600), ("std", 3600), ("m", 60), ("s", 1)]

  /// The milliseconds, or nil where the unit is not known. A bare number is in minutes unless its heading says seconds.
  static func milliseconds(_ text: String, heading: String) -> Int? {
    if let number = UInt32(text) { return Int(number) * (heading.contains("sec") ? 1000 : 60_000) }
    if case let clock = text.split(separator: ":").map({ UInt16($0) }), clock.count == 3, !clock.contains(nil) {
      return 1000 * clock.compactMap { $0 }.reduce(0) { 60 * $0 + Int($1) }
    }

    let amounts = text.split { !$0.isNumber }
    let words = text.lowercased().split { !$0.isLetter }
    guard !amounts.isEmpty, amounts.count == words.count, amounts.count <= 3 else { return nil }
    var seconds = 0
    for (amount, word) in zip(amounts, words) {
      guard let number = UInt16(amount), let unit = units.first(where: { word.hasPrefix($0.start) }) else { return nil }
      seconds += Int(number) * unit.seconds
    }
    return 1000 * seconds
  }
}
