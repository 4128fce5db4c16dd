import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallPlayback
import GridcallScript
import GridcallSimulation

/// One call on several screens, or under several designs. Each pane plays the call's own steps, and so shows just what
/// that screen alone would.
package struct Wall {
  /// What a pane has in place of the call's own.
  package struct Choice {
    fileprivate let screen: SettingChange?
    fileprivate let design: [Step]?
    fileprivate let title: String?

    /// Creates the choice of a screen, a design's steps or both. The title is that of the design, where panes differ in it.
    package init(screen: SettingChange?, design: [Step]? = nil, title: String? = nil) {
      self.screen = screen
      self.design = design
      self.title = title
    }

    /// The call's steps for this pane.
    fileprivate func steps(from own: [Step]) -> [Step] {
      var steps = own
      if let design {
        let head = steps.firstIndex { $0.origin.isInDesign } ?? 0
        steps.removeAll { $0.origin.isInDesign }
        steps.insert(contentsOf: design, at: head)
      }
      guard let screen else { return steps }

      for index in steps.indices where steps[index].settings.contains(where: { $0.key == screen.key }) {
        steps[index].action = .command(.set(steps[index].settings.map { $0.key == screen.key ? screen : $0 }))
      }
      return [Step(action: .command(.set([screen])), origin: .outside, time: 0)] + steps
    }
  }

  private var choices: [Choice] = []
  /// Whether the command line chose the panes. Otherwise they follow the call's screen and the design's target.
  private(set) var isNamed: Bool = false
  /// How often the user had turned their own screen when the wall went up. That does not stand a laptop on its end.
  private var earlierRotations: Int?
  /// Empty while the wall is down.
  private var timelines: [Timeline] = []
  /// The call as the panes last followed it.
  private var followed: (revision: Int, position: Int, start: Int, shapes: Int)?

  /// How the call's rules stand on the screen that is worst for each. It is nil where panes have rules of their own.
  private(set) var standings: [Standing]?

  var isUp: Bool = false {
    didSet { forget() }
  }

  /// The screens of the panes, while the wall is up.
  var screens: [SettingChange] { isUp ? choices.compactMap(\.screen) : [] }

  var scenes: [Scene] { mutating get { timelines.indices.map { timelines[$0].run.call.scene() } } }

  /// The most pages that any pane has.
  var pageCount: Int { mutating get { timelines.indices.map { timelines[$0].run.call.countPages() }.max() ?? 1 } }

  /// The next time at which a pane changes by itself.
  var nextDue: Int? { timelines.compactMap(\.nextDue).min() }

  mutating func show(_ choices: [Choice]) {
    self.choices = choices
    isNamed = true
    isUp = true
  }

  /// Has the panes start afresh, as they must for another call.
  mutating func forget() { (timelines, followed, standings, earlierRotations) = ([], nil, nil, nil) }

  /// Plays the panes again from where a team's own layout last kept up.
  mutating func catchUp() {
    for index in timelines.indices { timelines[index].catchUp() }
  }

  mutating func view(
    of call: Timeline, in area: CellRect, selection: String?, media: MediaLookup?, cellPixels: CellPixels?
  ) -> WallView {
    follow(call)
    let cells = WallView.cells(for: timelines.map { $0.run.call.session.screen }, in: area, cellPixels: cellPixels)
    let ofPanes = timelines.indices.map { timelines[$0].run.standings() }
    standings = choices.contains { $0.design != nil } ? nil : worst(among: ofPanes)
    return WallView(
      timelines.indices.map { index in
        var view = SceneView(
          timelines[index].run.call.scene(), in: WallView.viewport(in: cells[index], cellPixels: cellPixels))
        view.selection = selection
        view.pictures = media.map { PictureView(for: view, media: $0) }
        let broken = ofPanes[index].filter { !$0.holds }
        view.culprits = Set(broken.flatMap(\.culprits))
        let names = [choices[index].title, choices[index].screen == nil ? nil : view.scene.screenText]
        return WallView.Pane(
          title: names.compactMap { $0 }.joined(separator: " · "), brokenCount: broken.count, view: view,
          rect: cells[index])
      })
  }

  private func worst(among ofPanes: [[Standing]]) -> [Standing] {
    (0..<(ofPanes.map(\.count).min() ?? 0)).compactMap { rule in
      Standing.worst(of: zip(screens, ofPanes).map { ($0.valueText, $1[rule]) })
    }
  }

  private mutating func follow(_ call: Timeline) {
    let state = (
      revision: call.revision, position: call.position, start: call.firstCall.now, shapes: call.mediaShapes.count
    )
    let hasNewSteps = followed?.revision != state.revision || followed?.position != state.position
    if hasNewSteps, !isNamed, case let wanted = ScreensToCover(of: call).wallScreens, wanted != screens {
      choices = wanted.map { Choice(screen: $0) }
      followed = nil
    }
    if followed?.start != state.start { timelines = choices.map { _ in Timeline(Scenario(), on: call.firstCall) } }

    let own = hasNewSteps ? stepsWithoutEarlierRotations(of: call) : []
    for index in timelines.indices {
      if followed?.shapes != state.shapes { timelines[index].learn(mediaShapes: call.mediaShapes) }
      if hasNewSteps {
        let steps = choices[index].steps(from: own)
        timelines[index].follow(steps, toPosition: steps.count, time: call.now)
      } else {
        timelines[index].seek(to: call.now)
      }
    }
    followed = state
  }

  private mutating func stepsWithoutEarlierRotations(of call: Timeline) -> [Step] {
    var steps = Array(call.scenario.steps[..<call.position])
    let rotations = steps.indices.filter { steps[$0].action == .command(.rotate) && steps[$0].line == nil }
    let count = min(earlierRotations ?? rotations.count, rotations.count)
    earlierRotations = count
    for index in rotations.prefix(count).reversed() { steps.remove(at: index) }
    return steps
  }
}
