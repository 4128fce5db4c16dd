import CallLayout
import GridcallCanvas
import GridcallMedia
import GridcallProcess
import GridcallSimulation
import GridcallText

/// Joins the decoder to the call and the canvas: shapes go to the one, and pictures to the other.
final class MediaFeed {
  private let library: MediaLibrary = MediaLibrary(framesPerSecond: PictureView.framesPerSecond)
  /// The files that the last drawing asked for.
  private var inView: [String] = []
  /// Every shape found so far, by the path as it was written.
  private(set) var shapes: [String: StreamShape] = [:]
  /// The paths as written, by the path that is opened.
  private var writtenPaths: [String: Set<String>] = [:]

  var descriptors: [Int32] { library.descriptors }
  var idleTime: Int? { library.idleTime }

  /// Whether the last drawing asked for any file.
  var isWanted: Bool { !inView.isEmpty }

  /// The words for the status bar while first frames are still coming.
  var progress: String? {
    library.progress.done < library.progress.total ? "decoding \(library.progress.done)/\(library.progress.total)" : nil
  }

  func add(_ paths: [String]) {
    for path in paths { writtenPaths[Paths.expandingHome(path), default: []].insert(path) }
    library.add(paths.map(Paths.expandingHome))
  }

  /// Has pictures decoded large enough for true pixels.
  func sharpen() { library.sharpen() }

  /// Draws with the pictures that there are, and notes which were wanted so that they are decoded first.
  func drawing<Result>(_ draw: (@escaping MediaLookup) -> Result) -> Result {
    inView = []
    return draw { [self] path, frame in content(of: path, frame: frame) }
  }

  /// Does the decoder's waiting work, and returns what it found.
  func work() -> (shapes: [String: StreamShape], problems: [Problem]) {
    let news = library.work(inView: inView)
    var found: [String: StreamShape] = [:]
    for (path, size) in news.sizes {
      for written in writtenPaths[path] ?? [] {
        found[written] = StreamShape(pixelsWide: size.width, high: size.height)
      }
    }
    shapes.merge(found) { _, new in new }
    return (found, news.problems)
  }

  /// Works until nothing is left, for output that is printed once. A damaged file gets a warning.
  func finish() throws(Problem) {
    guard library.progress.total > 0 else { return }
    try MediaLibrary.requireDecoder()

    var progress = Progress("decoding", total: library.progress.total)
    var problems = work().problems
    while library.idleTime != nil {
      progress.show(done: library.progress.done)
      library.wait()
      problems += work().problems
    }
    progress.erase()
    Console.complain(problems.map { "gridcall: \($0.message)" }.sorted())
  }

  private func content(of written: String, frame number: Int) -> MediaContent {
    let path = Paths.expandingHome(written)
    if library[path] == nil { add([written]) }
    inView.append(path)
    guard let entry = library[path], !entry.isDamaged else { return .damaged }
    guard !entry.frames.isEmpty else { return .loading }

    let frame = entry.frames[entry.isGrowing ? min(number, entry.frames.count - 1) : number % entry.frames.count]
    guard let bitmap = Bitmap(width: frame.width, height: frame.height, bytes: frame.bytes) else { return .damaged }
    return entry.isGrowing || entry.frames.count > 1 ? .moving(bitmap) : .still(bitmap)
  }
}
