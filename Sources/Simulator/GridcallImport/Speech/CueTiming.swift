/// The line that says when a cue is shown: `00:01:02.500 --> 00:01:04.000`, with any settings after it.
struct CueTiming {
  /// A time as its whole seconds and the digits after them.
  private struct Stamp {
    let seconds: Int
    let fraction: Substring
    let isPadded: Bool

    init?(_ text: some StringProtocol) {
      let halves = Substring(text).split(maxSplits: 1, omittingEmptySubsequences: false) { $0 == "." || $0 == "," }
      let parts = halves[0].split(separator: ":", omittingEmptySubsequences: false)
      let numbers = parts.compactMap { UInt16($0) }
      fraction = halves.count > 1 ? halves[1] : "0"
      guard (2...3).contains(parts.count), numbers.count == parts.count,
        numbers.suffix(2).allSatisfy({ $0 < 60 }) || (parts.count == 2 && numbers[1] < 60),
        !fraction.isEmpty, fraction.utf8.allSatisfy({ (0x30...0x39).contains($0) })
      else { return nil }
      seconds = numbers.reduce(0) { $0 * 60 + Int($1) }
      isPadded = parts.count == 2 || parts.suffix(2).allSatisfy { $0.count == 2 }
    }

    func milliseconds(isPadded: Bool) -> Int {
      1000 * seconds + (Int(isPadded || fraction.count > 3 ? (fraction + "00").prefix(3) : fraction) ?? 0)
    }
  }

  private let start: Stamp
  private let end: Stamp

  init?(_ line: String) {
    guard line.first?.isNumber == true, let (before, after) = Self.sides(of: line),
      let start = Stamp(before), let end = Stamp(after)
    else { return nil }
    self.start = start
    self.end = end
  }

  /// Whether a line that does not read was meant as a timing, rather than being something that was said.
  static func isAttempt(_ line: String) -> Bool {
    if let (before, after) = sides(of: line), after.isEmpty || after.contains(where: \.isNumber),
      Stamp(before) != nil || Stamp(after) != nil || before.count(where: { $0 == ":" }) == 2 && before.count < 14
    {
      return true
    }
    let word = line.prefix { !$0.isWhitespace }
    guard
      line[word.endIndex...].drop(while: \.isWhitespace).first?.isLetter != true || line.count(where: { $0 == ":" }) > 3
    else { return false }
    return word.count { $0 == ":" } == 2 && word.contains { $0 == "." || $0 == "," } && Stamp(word) != nil
  }

  /// Older Teams files pad nothing, so that `0:0:3.90` is 3 s and 90 ms.
  var isPadded: Bool { start.isPadded && end.isPadded }

  func start(isPadded: Bool) -> Int { start.milliseconds(isPadded: isPadded) }

  /// The milliseconds, or nil if the cue ends before it starts. Times of day count from `zero`, and may pass midnight.
  func range(isPadded: Bool, from zero: Int?) -> Range<Int>? {
    func time(_ stamp: Stamp) -> Int {
      let time = stamp.milliseconds(isPadded: isPadded) - (zero ?? 0)
      return time < -WallTime.day / 2 ? time + WallTime.day : time
    }
    let (first, last) = (time(start), time(end))
    return first <= last ? first..<last : nil
  }

  /// An editor may have made a dash or an arrow of the hyphens.
  private static func sides(of line: String) -> (before: String, after: Substring)? {
    guard let head = line.firstIndex(where: { $0 == ">" || $0 == "→" }) else { return nil }
    var before = line[..<head]
    while before.last.map("-–—".contains) == true { before.removeLast() }
    guard before.endIndex < head || line[head] == "→" else { return nil }
    return (before.trimmed, line[head...].dropFirst().drop(while: \.isWhitespace).prefix { !$0.isWhitespace })
  }
}
