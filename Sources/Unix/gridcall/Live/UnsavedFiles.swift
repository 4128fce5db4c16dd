import GridcallCanvas
import GridcallLive
import GridcallProcess
import GridcallScript
import GridcallText

/// The files that hold a design's unsaved edits after a terminal has closed: `app.call.unsaved`, `app.call.unsaved-2`
/// and so on. Those of a design that has no file are in the working folder.
struct UnsavedFiles {
  /// More than anyone leaves lying about.
  private static let mostFiles: Int = 20

  /// The files whose edits are back in the view. They go once those are saved, or have been given up.
  private var recovered: [String] = []
  /// How many actions there were to undo before those edits were made.
  private var editCountBefore: Int = 0

  /// Writes some work to a file, and returns its path.
  static func keep(_ work: UnsavedWork) throws(Problem) -> String {
    let head =
      "# Unsaved edits to \(DisplayText(work.design?.name ?? "a design")). In gridcall, :recover brings them back.\n"
    return try Files.writeNew(head + work.text) { path(of: work.design, number: $0) }
  }

  /// The words that offer a design's unsaved edits, if there are any.
  func offer(for design: DesignFile?) -> String? {
    waiting(for: design).first.map { "\($0) has unsaved edits: :recover brings them back, or delete that file" }
  }

  mutating func recover(in call: inout LiveCall) {
    do throws(Problem) {
      let paths = waiting(for: call.designFile)
      guard !paths.isEmpty else {
        throw Problem("there is no \(Self.path(of: call.designFile, number: 1)) to recover from")
      }
      let text = paths.map { String(decoding: FilesInUse.contents(of: $0) ?? [], as: UTF8.self) }.joined(
        separator: "\n")
      if recovered.isEmpty { editCountBefore = call.ownTimeline.editCount }
      if try call.recover(try UnsavedWork(text: text)) { recovered += paths }
    } catch {
      call.notice = Notice(error.message, isError: true)
    }
  }

  /// Lets the files wait again if their edits have been undone, since nothing else then holds those.
  mutating func follow(_ call: LiveCall) {
    if call.ownTimeline.editCount <= editCountBefore { recovered = [] }
  }

  mutating func removeRecovered() {
    recovered.forEach(Files.remove)
    recovered = []
  }

  private func waiting(for design: DesignFile?) -> [String] {
    (1...Self.mostFiles).map { Self.path(of: design, number: $0) }.filter {
      Files.isPlainFile($0) && !recovered.contains($0)
    }
  }

  private static func path(of design: DesignFile?, number: Int) -> String {
    let builtIn = BuiltInDesign.allCases.first { $0.name == design?.name }?.name
    return (design?.path ?? builtIn ?? "gridcall") + ".unsaved" + (number > 1 ? "-\(number)" : "")
  }
}
