import CallLayout

/// The frames of the page in view, which are worked out again only when that page's input has changed.
struct FrameCache: Sendable {
  /// All that decides a page's frames, but for the frames before it.
  struct Input: Equatable, Sendable {
    let geometry: Geometry
    let items: [PageItem]
    let floating: PageItem?
    /// The first page, where this one must match it.
    let model: [PageItem]?
  }

  /// The most streams on a page that is laid out with regard to the one before, which takes a layout after every event.
  static let mostRemembered: Int = 64

  private(set) var pageLayout: PageLayout
  private(set) var input: Input?
  private var previous: Draft?
  private var corner: Design.Corner = .bottomRight

  init(geometry: Geometry) { pageLayout = PageLayout([], contentSize: .zero, geometry: geometry) }

  mutating func prepare(_ new: Input) {
    guard new != input else { return }

    let geometry = new.geometry
    let remembers = geometry.hasMemory && new.items.count(where: { $0.stream != nil }) <= Self.mostRemembered
    if !remembers { forget() }
    input = new

    let isSteady = remembers && geometry.isSteady
    let rule = geometry.layout.rule
    var draft =
      isSteady
      ? rule.steadyDraft(of: new.items, after: previous, in: geometry) : rule.draft(of: new.items, in: geometry)
    previous = isSteady ? draft : nil
    if let model = new.model { draft = rule.matched(draft, to: rule.draft(of: model, in: geometry), in: geometry) }

    let float = new.floating.map { item in
      corner = geometry.float.corner(after: corner, for: item.layoutShape, over: draft, in: geometry)
      return (item, geometry.float.frame(of: item.layoutShape, in: corner, on: geometry.surface))
    }
    if !remembers || geometry.float.corner != .auto { corner = .bottomRight }
    pageLayout = geometry.pageLayout(of: draft, float: float)
  }

  /// Drops the memory of earlier frames, so that the next do not depend on which moments happened to be laid out.
  mutating func forget() {
    if previous != nil || corner != .bottomRight { input = nil }
    previous = nil
    corner = .bottomRight
  }
}
