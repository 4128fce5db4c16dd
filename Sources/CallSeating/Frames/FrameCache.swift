import CallLayout

/// The frames of the page in view, which are worked out again only when that page's input has changed.
struct FrameCache: Sendable {
  private(set) var screenful: Screenful
  private var input: (sitters: [Sitter], own: Sitter?)?

  init(geometry: Geometry) { screenful = Screenful(geometry: geometry) }

  mutating func prepare(_ sitters: [Sitter], floating own: Sitter?, geometry: Geometry, _ arranger: Arranger?) {
    if let input, geometry == screenful.geometry, input.own == own, input.sitters == sitters { return }

    let revision = screenful.revision &+ 1
    input = (sitters, own)
    screenful = geometry.screenful(of: sitters, floating: own, arranger)
    screenful.revision = revision
  }
}
