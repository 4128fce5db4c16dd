extension Double {
  /// The number rounded to at most so many decimals, without trailing zeros.
  package func text(decimals: Int = 2) -> String {
    let scale: Int = (0..<decimals).reduce(1) { scale, _ in scale * 10 }
    guard let scaled = Int(exactly: (abs(self) * Double(scale)).rounded()) else { return description }

    guard scaled % scale != 0 else { return String(self < 0 ? -scaled / scale : scaled / scale) }

    var fraction = String(scale + scaled % scale).dropFirst()
    while fraction.last == "0" { fraction.removeLast() }
    return "\(self < 0 ? "-" : "")\(scaled / scale).\(fraction)"
  }

  /// The shortest text without an exponent that reads back as the same number, which must not be negative.
  package var exactText: String {
    if let whole = Int(exactly: self) { return String(whole) }

    let parts = description.split(separator: "e")
    guard parts.count == 2, let exponent = Int(parts[1]) else { return description }
    let digits = String(parts[0].filter { $0 != "." })
    guard exponent < 0 else { return digits + String(repeating: "0", count: max(0, exponent + 1 - digits.count)) }
    return "0." + String(repeating: "0", count: -exponent - 1) + digits
  }

  /// A share from 0 to 1 as a percentage.
  package func percentText(decimals: Int = 0) -> String { (self * 100).text(decimals: decimals) + "%" }
}

extension Int {
  /// Milliseconds as a scenario writes them: `200ms`, `1.5s`, `2m`.
  package var durationText: String {
    if self > 0, self % 3_600_000 == 0 { return "\(self / 3_600_000)h" }
    if self > 0, self % 60_000 == 0 { return "\(self / 60_000)m" }
    return (1..<1000).contains(self) ? "\(self)ms" : (Double(self) / 1000).text(decimals: 3) + "s"
  }

  /// Milliseconds as a clock shows them: `1:05`, `2:01:05`.
  package var clockText: String {
    let seconds = self / 1000
    func twoDigits(_ value: Int) -> Substring { String(100 + value % 60).dropFirst() }
    let minutes = seconds < 3600 ? "\(seconds / 60)" : "\(seconds / 3600):\(twoDigits(seconds / 60))"
    return "\(minutes):\(twoDigits(seconds))"
  }

  /// The same to a tenth of a second: `1:05.3`.
  package var fineClockText: String { "\(clockText).\(self % 1000 / 100)" }

  /// The number with its thousands set apart: `10,000`.
  package var groupedText: String {
    guard self > -1000 else { return "-" + (-self).groupedText }
    return self < 1000 ? String(self) : "\((self / 1000).groupedText),\(String(1000 + self % 1000).dropFirst())"
  }

  /// The number with a noun that agrees with it.
  package func counting(_ singular: String, _ plural: String? = nil) -> String {
    "\(self) \(self == 1 ? singular : plural ?? singular + "s")"
  }
}

extension [String] {
  /// The words as a list to read: `a, b and c`, and past eight `a, b, c, d, e, f and 3 more`.
  package var listed: String {
    let parts = count > 8 ? prefix(6) + ["\(count - 6) more"] : self
    return parts.count < 2
      ? parts.joined() : parts.dropLast().joined(separator: ", ") + " and " + parts[parts.count - 1]
  }
}
