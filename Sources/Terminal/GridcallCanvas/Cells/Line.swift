import GridcallText

/// A run of text in several styles.
struct Line {
  enum Alignment {
    case left, center, right

    func offset(spare: Int) -> Int { self == .left ? 0 : self == .center ? spare / 2 : spare }
  }

  private(set) var spans: [(text: DisplayText, style: Style)] = []

  init() {}

  init(_ text: String, _ style: Style = .plain) { self.init(DisplayText(text), style) }

  init(_ text: DisplayText, _ style: Style = .plain) { spans = [(text, style)] }

  init(joining lines: [Line], with separator: Line) {
    spans = Array(lines.filter { $0.width > 0 }.map(\.spans).joined(separator: separator.spans))
  }

  var width: Int { spans.reduce(0) { $0 + $1.text.width } }

  static func + (first: Line, second: Line) -> Line {
    var joined = first
    joined.spans += second.spans
    return joined
  }

  func truncated(to limit: Int) -> Line {
    guard width > limit else { return self }

    var cut = Line()
    for span in spans {
      let room = limit - cut.width
      cut.spans.append((span.text.truncated(to: room), span.style))
      if span.text.width >= room { break }
    }
    return cut
  }

  func padded(to target: Int) -> Line { self + Line(String(repeating: " ", count: max(0, target - width))) }

  func restyled(_ change: (Style) -> Style) -> Line {
    var line = self
    line.spans = spans.map { ($0.text, change($0.style)) }
    return line
  }
}
