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
  private var cached: Cached<Input, Draft> = Cached()
  /// The subjects that the frames were last shown with.
  private var subjects: [Subject?] = []
  private var previous: Draft?
  /// The corner that the self view last chose.
  private var corner: Design.Corner?

  init(geometry: Geometry) { pageLayout = PageLayout([], contentSize: .zero, geometry: geometry) }

  var input: Input? { cached.input }

  /// A new subject takes no layout. It moves only a picture within its tile, and a self view that chooses its corner.
  mutating func prepare(_ new: Input, subjectsFrom roster: Roster) {
    let newSubjects =
      roster.subjects.isEmpty
      ? [] : [roster.subject(of: new.floating?.stream)] + new.items.map { roster.subject(of: $0.stream) }
    guard new != input || newSubjects != subjects else { return }

    let geometry = new.geometry
    let remembers = geometry.hasMemory && new.items.count(where: { $0.stream != nil }) <= Self.mostRemembered
    if !remembers { forget() }
    cached.update(for: new) { Self.layOut(new, isSteady: remembers && geometry.isSteady, after: &previous) }
    guard var draft = cached.value else { return }
    subjects = newSubjects

    let float = new.floating.map { item in
      // Under steady seats it starts where its own seat is, so that it has no way to go when it takes that.
      let present = corner ?? (geometry.isSteady ? .topLeft : .bottomRight)
      let place = geometry.float.place(item.layoutShape, after: present, over: &draft, of: roster, in: geometry)
      corner = place.corner
      return (item, place.frame)
    }
    if !remembers || !geometry.float.corner.isChosen { corner = nil }
    pageLayout = geometry.pageLayout(of: draft, float: float)
    pageLayout.showSubjects(of: roster)
  }

  private static func layOut(_ input: Input, isSteady: Bool, after previous: inout Draft?) -> Draft {
    let geometry = input.geometry
    let rule = geometry.layout.rule
    let draft =
      isSteady
      ? rule.steadyDraft(of: input.items, after: previous, in: geometry) : rule.draft(of: input.items, in: geometry)
    previous = isSteady ? draft : nil
    guard let model = input.model else { return draft }
    return rule.matched(draft, to: rule.draft(of: model, in: geometry), in: geometry)
  }

  /// Takes the earlier frames for those of other streams.
  mutating func rename(_ newKey: (StreamKey) -> StreamKey) {
    cached = Cached()
    for index in previous?.items.indices ?? 0..<0 {
      if let stream = previous?.items[index].stream { previous?.items[index].content = .stream(newKey(stream)) }
    }
  }

  /// Drops the memory of earlier frames, so that the next do not depend on which moments happened to be laid out.
  mutating func forget() {
    if previous != nil || corner != nil { cached = Cached() }
    previous = nil
    corner = nil
  }
}
