import CallSeating
import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallKeys
import GridcallPlayback
import GridcallScript
import GridcallSimulation
import GridcallText

/// The interactive view as a pure state machine: keys, sizes and clock readings go in, and canvases come out.
///
/// It only hands each input to the part that owns the state concerned.
package struct LiveCall {
  /// What the edge is busy with, for the status bar.
  package var activity: Activity = Activity()
  /// What is wrong with the design's file, for as long as it is.
  package var designFault: String?

  private var actions: UserActions
  private var pace: Pace
  private var display: Display = Display()
  private var prompt: Prompt = Prompt()
  private var pointer: Pointer = Pointer()
  /// The tile that the inspector selected for want of one, which is let go when that closes.
  private var lentSelection: String?
  /// The user's own call, while one that a search has found is played.
  private var setAside: (actions: UserActions, pace: Pace)?

  /// Creates a live call, which goes on from the timeline's end, or with `isPlayback` the playback of a scenario.
  ///
  /// `design` is the one that the timeline was opened with. With nil for `stretchesSmallBoxes`, only the
  /// terminal's own screen is stretched.
  package init(
    _ timeline: Timeline, design: DesignFile? = nil, isPlayback: Bool = false, isPaused: Bool = false,
    stretchesSmallBoxes: Bool? = nil
  ) {
    let designs = OpenDesigns(design)
    actions = UserActions(
      editor: Editor(timeline: timeline, stretchesSmallBoxes: stretchesSmallBoxes), designs: designs)
    actions.editor.timeline.design = designs.first
    pace = Pace(isPlayback: isPlayback, isPaused: isPaused)
  }

  /// The call in view, with its past and, in playback, its future.
  package var timeline: Timeline {
    get { actions.editor.timeline }
    _modify { yield &actions.editor.timeline }
  }

  /// The user's own call, which is not the one in view while a find is played.
  package var ownTimeline: Timeline { setAside?.actions.editor.timeline ?? timeline }

  /// What has been asked of the edge, which empties this as it acts.
  package var requests: [Request] {
    get { actions.requests }
    set { actions.requests = newValue }
  }
  /// The answer to the last key.
  package var notice: Notice? {
    get { actions.notice }
    set { actions.notice = newValue }
  }
  /// Whether tiles show pictures.
  package var showsPictures: Bool {
    get { display.animator.showsPictures }
    set { display.animator.showsPictures = newValue }
  }
  /// The size of a cell, where the terminal draws pictures in true pixels.
  package var cellPixels: CellPixels? {
    get { display.cellPixels }
    set { display.cellPixels = newValue }
  }
  /// The id of the selected tile.
  package var selection: String? { actions.editor.navigator.selection }

  /// The design's file, as it was last read or written.
  package var designFile: DesignFile? { actions.designFile }
  /// The user's work that is in no file, design by design.
  package var unsavedWork: [UnsavedWork] { actions.unsavedWork }

  /// The real milliseconds until the screen changes by itself; nil when it never will.
  package var idleTime: Int? {
    let times = [timeline.nextDue, display.wall.nextDue, display.animator.nextFrame(after: timeline.now)]
    let due = times.compactMap { $0 }.min()
    return display.animator.glideWait ?? pace.realTime(until: due.map { $0 - timeline.now })
  }

  /// Gives the terminal's size, which must come before the first drawing.
  package mutating func resize(columns: Int, rows: Int) {
    display.resize(columns: columns, rows: rows, playing: pace.isPlayback ? timeline.scenario : nil)
    display.fit(&actions.editor)
    timeline.resize(to: display.dock(for: actions.call).screenSize)
  }

  /// Moves the call on to a reading of a steady clock, in milliseconds.
  package mutating func tick(at reading: Int) {
    pace.tick(at: reading, moving: &actions.editor.timeline)
    finishInput()
  }

  /// Plays the call again from where a team's own layout last kept up, now that it has answered.
  package mutating func catchUp() {
    timeline.catchUp()
    if !timeline.isWaiting { display.wall.catchUp() }
  }

  /// Puts the wall up.
  package mutating func showWall(_ choices: [Wall.Choice]) { display.wall.show(choices) }

  /// Opens another design.
  package mutating func load(_ file: DesignFile) throws(Problem) {
    try actions.load(file)
    designFault = nil
  }

  /// Takes the design's file as it now is, and returns the user's edits that it overrules.
  @discardableResult
  package mutating func reload(_ file: DesignFile) throws(Problem) -> [String] {
    let overruled = try actions.reload(file)
    designFault = nil
    return overruled
  }

  /// The text to save: the design's file with the user's edits, or for a new file the design as it stands.
  package func designText(writingBack: Bool) -> String {
    (writingBack ? timeline.design.text : timeline.textInForce).description
  }

  /// Takes note that such a text is now in a file, and says what it leaves out.
  package mutating func noteSaved(as file: DesignFile, wasWritten: Bool = true) {
    let report = SaveNotice(before: timeline)
    actions.designs.noteSaved(as: file, in: &actions.editor.timeline)
    // In a call that a search has found, undo is the way back. It must not take back what has been saved.
    if setAside != nil { timeline.forgetEdits() }
    designFault = nil
    notice = report.notice(of: file, wasWritten: wasWritten, in: timeline, isOwnCall: setAside == nil)
  }

  /// Takes note that the call is now in a file, with the rules about its people.
  package mutating func noteCallSaved() { actions.savedRules.formUnion(timeline.typedRulesAboutPeople) }

  /// Makes the edits of an earlier run again, and returns whether all of its work is back.
  package mutating func recover(_ work: UnsavedWork) throws(Problem) -> Bool { try actions.recover(work) }

  /// Plays a call that a search has found under the user's own design, with the rules open. Undo returns to their call.
  package mutating func play(found call: Scenario) {
    let (design, parts) = (timeline.design, timeline.partsInForce)
    var scenario = call
    scenario.steps = call.steps.compactMap { $0.removingDesign() }
    let head = scenario.steps.prefix { $0.time == 0 && $0.isDesign }.count
    scenario.steps.insert(contentsOf: parts.steps, at: head)
    setAside = setAside ?? (actions, pace)
    actions.rulesSetAside = ownTimeline.typedRulesAboutPeople
    let found = Timeline(scenario, on: Call(provider: actions.call.provider))
    actions.editor = Editor(timeline: found, stretchesSmallBoxes: false)
    timeline.design = design
    pace = Pace(isPlayback: true, isPaused: false)
    timeline.seek(to: 0)
    display.wall.isUp = false
    display.panels.rows[.rules] = nil
    if display.panels.focus != .rules { display.panels.toggle(.rules) }
    // Enter is left to the playback, until R gives the list the keys.
    display.panels.focus = nil
    resize(columns: display.terminal.columns, rows: display.terminal.rows)
    notice = Notice("this call breaks a rule; mend the design and press Ctrl-S, or u to return to your own call")
  }

  /// Acts on one key or click.
  package mutating func handle(_ key: Key) {
    notice = nil
    let wasAskingToQuit = actions.isAskingToQuit
    do {
      switch key {
      case .paste(let text): try paste(text)
      case _ where prompt.isOpen: try handleAtPrompt(key)
      default: try handleHotkey(key)
      }
    } catch {
      notice = Notice(error.message, isError: true)
    }
    if wasAskingToQuit, !prompt.isOpen { actions.isAskingToQuit = false }
    finishInput()
  }

  /// The tiles in the window, as they would be drawn.
  package mutating func view() -> SceneView {
    actions.editor.navigator.viewer.view(of: &actions.editor.timeline.run.call)
  }

  /// What each pane of the wall showed when it was last drawn.
  package var wallScenes: [Scene] { mutating get { display.wall.scenes } }

  /// Draws the screen as it is now, with the pictures of files from `media`. The timeline's steps stay as they are.
  package mutating func draw(media: @escaping MediaLookup) -> Canvas {
    var screen = display.screen(of: &actions, pace: &pace, activity: activity, media: media)
    if prompt.isOpen { screen.prompt = (prompt.before, prompt.after) }
    screen.notice = notice
    screen.alarm = designFault ?? screen.alarm

    let canvas = screen.canvas
    display.note(canvas)
    return canvas
  }

  private mutating func handleHotkey(_ pressed: Key) throws(Problem) {
    let (terminal, isPlayback) = (display.terminal, pace.isPlayback)
    func helpPages() -> Int {
      HelpPanel(columns: terminal.columns, rows: terminal.rows, includesPlayback: isPlayback).pageCount
    }
    if display.panels.helpPage != nil, case .pointer = pressed { return }
    if display.panels.helpTakes(KeyTable.action(for: pressed), pageCount: helpPages()) { return }

    guard let key = try pointer.take(pressed, actions: &actions, display: &display) else { return }
    if try display.panels.listTakes(key, wall: display.wall, actions: &actions, prompt: &prompt) { return }

    let action = KeyTable.action(for: key)
    if case .layout(.resize(let direction)) = action {
      return try actions.resize(
        to: Resizer(actions.call.session).size(from: actions.call.session.screen, toward: direction), on: &display)
    }
    display.resizedFrom = nil
    switch action {
    case .person(let action): try actions.act(action)
    case .layout(let action): try actions.act(action)
    case .navigation(.page(let step)) where display.wall.isUp:
      let pages = display.wall.pageCount
      try actions.perform(.page(max(1, min(min(actions.call.session.pageRequest.page, pages) + step, pages))))
    case .navigation(let action): try actions.editor.navigate(action)
    case .view(let action): try changeView(action)
    case .playback(let action): notice = pace.control(action, of: &actions.editor.timeline).map { Notice($0) }
    case nil: break
    }
  }

  private mutating func changeView(_ action: KeyAction.View) throws(Problem) {
    switch action {
    case .pictures: showsPictures.toggle()
    case .smallBoxes:
      let stretches = !actions.editor.navigator.viewer.viewport(for: actions.call).stretchesSmallBoxes
      actions.editor.navigator.viewer.stretchesSmallBoxes = stretches
      notice = Notice(
        stretches ? "stretching the screen when boxes get too low to read" : "true heights, however low the boxes")
    case .inspector:
      display.panels.toggle(.inspector)
      guard display.panels.sides.contains(.inspector) else { return dropLentSelection() }
      timeline.measure()
      if selection == nil {
        actions.editor.navigator.selectFirstInView(fromEnd: false, in: &actions.editor.timeline.run.call)
        lentSelection = selection
      }
    case .log:
      display.panels.showsLog.toggle()
      if display.panels.showsLog { timeline.measure() }
    case .earlierLog, .laterLog: display.panels.logScroll += action == .earlierLog ? 3 : -3
    case .design, .rules:
      display.panels.toggle(action == .design ? .design : .rules)
      actions.designs.isDesigning = true
    case .saveDesign:
      guard designFile?.path == nil else { return try actions.saveDesign(to: nil, replaces: true) }
      prompt.open(with: "save-design ")
      notice = Notice("type a name for the design's file, such as app.call")
    case .wall: display.wall.isUp.toggle()
    case .editFile: try actions.editFile()
    case .find: try actions.search(beside: display.wall)
    case .help: display.panels.helpPage = 0
    case .prompt: prompt.isOpen = true
    case .undo: try undo()
    case .redo: try actions.redo()
    case .close:
      if !display.panels.close() { actions.editor.navigator.selection = nil }
      if !display.panels.sides.contains(.inspector) { dropLentSelection() }
    case .quit: quit()
    }
  }

  private mutating func dropLentSelection() {
    guard let lent = lentSelection.take(), lent == selection else { return }
    actions.editor.navigator.selection = nil
    actions.editor.navigator.viewer.position.followed = .lastOfTheFirst
  }

  private mutating func quit() {
    if activity.isRecording { noteCallSaved() }
    actions.quit()
  }

  private mutating func undo() throws(Problem) {
    guard let own = setAside else { return try actions.undo() }
    guard timeline.editCount == 0 else {
      try actions.undo()
      if timeline.editCount == 0 { notice = Notice("undone; U brings it back, and u leaves it for your own call") }
      return
    }

    setAside = nil
    let visited = actions
    (actions, pace) = own
    pace.resume()
    display.wall.forget()
    resize(columns: display.terminal.columns, rows: display.terminal.rows)
    try actions.takeDesign(from: visited)
    notice = Notice("back in your own call")
  }

  private mutating func handleAtPrompt(_ key: Key) throws(Problem) {
    let people = actions.call.session.world
    switch prompt.handle(key, ids: people.tileIDs, roles: actions.call.session.settings.roles.map(\.name.text)) {
    case .editing: break
    case .offering(let candidates):
      let rows = max(1, min(ScreenView.noticeRows, display.terminal.rows - 2))
      notice = Notice(Prompt.listing(candidates, width: max(1, display.terminal.columns - 2), rows: rows))
    case .entered(let line, []): try run(line)
    case .entered(let line, let parts): try actions.replace(parts, with: try Statement.parse(line))
    }
  }

  /// Runs pasted lines as a scenario's, so that none of them can quit or write a file. The first bad one ends the paste.
  private mutating func paste(_ text: String?) throws(Problem) {
    guard let text else { throw Problem("that is too much to paste; save it to a file, and use --scenario") }

    display.panels.helpPage = nil
    let lines = prompt.paste(text)
    for (index, line) in lines.enumerated() {
      do {
        if try Statement.parse(line) != nil { try run(line) }
      } catch {
        let rest = lines.count - index - 1
        throw Problem("pasted line \(index + 1): \(error.message)" + (rest > 0 ? " (\(rest) more not run)" : ""))
      }
    }
  }

  private mutating func run(_ line: String) throws(Problem) {
    switch try PromptLine(line) {
    case .quit: quit()
    case .help(nil): display.panels.helpPage = 0
    case .help(let text?): notice = Notice(text)
    case .save(let path, let replaces): requests.append(.save(path: path, replaces: replaces))
    case .design(let name): requests.append(.loadDesign(name))
    case .saveDesign(let path, let replaces): try actions.saveDesign(to: path, replaces: replaces)
    case .recover: requests.append(.recover)
    case .people(let count): try actions.editor.setHeadcount(count)
    case .statement(let statement):
      try actions.run(statement)
      if case .command(.join(let arrival)) = statement, arrival.media != nil { showsPictures = true }
    case nil: break
    }
  }

  private mutating func finishInput() {
    display.fit(&actions.editor)
    guard let refusal = timeline.refusal.take() else { return }
    notice = Notice((refusal.line.map { "line \($0) skipped: " } ?? "") + refusal.problem.message, isError: true)
  }
}
