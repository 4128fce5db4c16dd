import GridcallCanvas
import GridcallLive
import GridcallPlayback
import GridcallProcess
import GridcallScript
import GridcallText

/// The file that a live view's call was read from, which saving must not rob of anything.
struct CallSource {
  let path: String
  /// Whether `--at` has left some of its steps out of the call.
  let isCut: Bool
  /// Whether it is a transcript, a report or a log, which a scenario must not replace.
  let isImported: Bool

  func isAt(_ other: String) -> Bool { Paths.resolved(path) == Paths.resolved(other) }
}

/// Does all that the live view asks of files: it loads and saves designs, saves and records the call, and keeps unsaved
/// work when the terminal closes.
struct SessionFiles {
  private var designs: DesignKeeper
  private var recorder: Recorder?
  private var inUse: FilesInUse = FilesInUse()
  private var unsaved: UnsavedFiles = UnsavedFiles()
  /// The file of every design that has been opened.
  private var designPaths: Set<String> = []

  init(for call: inout LiveCall, invocation: Invocation, source: CallSource?) throws(Problem) {
    designs = DesignKeeper(encodings: invocation.encodings)
    if let source {
      inUse.noteContents(of: source.path)
      inUse.protect(source.path, as: "is the scenario that is being played", exceptFromCall: true)
      if source.isCut { inUse.protect(source.path, as: "would lose its steps after --at") }
      if source.isImported { inUse.protect(source.path, as: "is the record that this call was imported from") }
    }
    for path in invocation.values(named: Option.design.name).dropFirst() {
      inUse.protect(path, as: "is a design on the wall")
    }
    for path in invocation.ownLayoutFiles { inUse.protect(path, as: "is a part of your own layout") }
    noteDesign(of: call)

    guard let path = invocation.value(of: .record) else { return }
    try permitWritingCall(call, to: path)
    recorder = try Recorder(
      path: path, replaces: invocation.has(.force), timeline: call.timeline, isPlayed: source?.isAt(path) == true)
    inUse.protect(path, as: "is the recording")
    call.activity.isRecording = true
  }

  /// The words that offer the design's unsaved edits of an earlier run, if there are any.
  func offer(for call: LiveCall) -> String? { unsaved.offer(for: call.designFile) }

  func idleTime(for call: LiveCall, at clock: Int) -> Int? {
    [recorder?.idleTime(for: call.ownTimeline, at: clock), designs.idleTime(for: call, at: clock)].compactMap { $0 }
      .min()
  }

  /// Follows the design's file and keeps the recording, and returns whether there is news of either to show.
  mutating func update(_ call: inout LiveCall, at clock: Int) -> Bool {
    unsaved.follow(call)
    let hasNewDesign = designs.watch(&call, at: clock)
    if hasNewDesign, call.designFault == nil { noteDesign(of: call) }
    return keepRecording(&call, at: clock) || hasNewDesign
  }

  mutating func loadDesign(_ name: String, in call: inout LiveCall) {
    designs.load(name, in: &call)
    noteDesign(of: call)
    if let notice = call.notice, !notice.isError, let offer = offer(for: call) {
      call.notice = Notice("\(notice.text); \(offer)")
    }
  }

  mutating func saveDesign(of call: inout LiveCall, to name: String?, replaces: Bool) {
    protectMedia(of: call)
    guard designs.save(&call, to: name, replaces: replaces, files: &inUse) else { return }
    noteDesign(of: call)
    if call.unsavedWork.isEmpty { unsaved.removeRecovered() }
  }

  mutating func saveCall(_ call: inout LiveCall, to name: String, replaces: Bool) {
    let path = Paths.expandingHome(name)
    do {
      try Files.whileLocked(path) {
        try permitWritingCall(call, to: path)
        guard try Files.write(try Recorder.text(of: call.timeline, for: path), to: path, replaces: replaces) else {
          throw Problem("\(name) exists already; to replace it with this call, write save! \(name)")
        }
        inUse.noteContents(of: path)
      }
      call.noteCallSaved()
      call.notice = Notice("saved \(name), which holds the call as a scenario; to save the design, press Ctrl-S")
    } catch {
      call.notice = Notice(DesignKeeper.words(for: error), isError: true)
    }
  }

  mutating func recover(in call: inout LiveCall) {
    unsaved.follow(call)
    unsaved.recover(in: &call)
  }

  /// Saves the recording, and tells of unsaved work. Where nobody may be there to read that, it goes to files too.
  mutating func close(_ call: inout LiveCall, keepsUnsaved: Bool) throws(Problem) {
    let recording = Result { () throws(Problem) in try recorder?.save(call.ownTimeline) }
    if case .success(_?) = recording { call.noteCallSaved() }
    var lines: [String] = recorder?.move.map { ["gridcall: " + $0] } ?? []
    var isAllKept = true
    for work in call.unsavedWork {
      let path = keepsUnsaved ? try? UnsavedFiles.keep(work) : nil
      isAllKept = isAllKept && (path != nil || !keepsUnsaved)
      let kept = path.map { ", which are kept in \($0)" } ?? ""
      lines +=
        ["gridcall: \(work.design?.name ?? "the design") had unsaved changes\(kept):"] + work.lines.map { "  " + $0 }
    }
    unsaved.follow(call)
    if isAllKept { unsaved.removeRecovered() }
    Console.complain(lines)
    _ = try recording.get()
  }

  private mutating func noteDesign(of call: LiveCall) {
    guard let path = call.designFile?.path else { return }
    designPaths.insert(Paths.resolved(path))
    inUse.noteContents(of: path)
  }

  private mutating func protectMedia(of call: LiveCall) {
    for path in Set(call.timeline.scenario.mediaPaths) {
      inUse.protect(Paths.expandingHome(path), as: "is a picture or a clip in this call")
    }
  }

  /// A call that was written over its design would take the design's comments, and nothing could open it as one again.
  private mutating func permitWritingCall(_ call: LiveCall, to path: String) throws(Problem) {
    guard !designPaths.contains(Paths.resolved(path)) else {
      throw Problem("\(path) is a design, and this would write the call over it; Ctrl-S saves the design")
    }
    protectMedia(of: call)
    try inUse.permitWriting(to: path, isCall: true)
  }

  /// Saves the recording if that is due, and returns whether there is news of it to show.
  private mutating func keepRecording(_ call: inout LiveCall, at clock: Int) -> Bool {
    let (wasRecording, path) = (call.activity.isRecording, recorder?.path)
    do {
      guard try recorder?.saveIfDue(call.ownTimeline, at: clock) == true, let recorder else { return false }
      guard !wasRecording || recorder.path != path else { return false }
      inUse.protect(recorder.path, as: "is the recording")
      call.activity.isRecording = true
      call.notice = Notice(recorder.path == path ? "the recording is saved again" : recorder.move ?? "")
    } catch {
      guard wasRecording || call.notice == nil else { return false }
      call.activity.isRecording = false
      call.notice = Notice(error.message, isError: true)
    }
    return true
  }
}
