import GridcallProcess
import GridcallText

/// Decodes pictures and clips in the background, a few at a time, and holds them within a fixed amount of memory.
///
/// The memory is shared out evenly, so more files mean smaller pictures, and shorter loops of clips.
package final class MediaLibrary {
  /// What is known of one file.
  package struct Entry {
    /// One frame for a picture; for a clip, as many as have been decoded.
    package fileprivate(set) var frames: [Frame] = []
    /// Whether more frames may come.
    package fileprivate(set) var isGrowing: Bool
    /// Whether the file could not be decoded.
    package fileprivate(set) var isDamaged: Bool = false

    fileprivate var hasStarted: Bool = false
    fileprivate var isOpaque: Bool = false
  }

  /// What has been found out since the last `work`.
  package struct News {
    /// The displayed size of each file that has given its first frame.
    package var sizes: [String: (width: Int, height: Int)] = [:]
    /// Why files could not be decoded.
    package var problems: [Problem] = []
  }

  /// Each ffmpeg takes 60 to 90 MB, and a core.
  private static let mostDecodings: Int = 2
  /// The bytes for all first frames, and for all clips.
  private static let stillBudget: Int = 36 << 20
  private static let clipBudget: Int = 60 << 20
  /// Pictures get smaller, down to a point, so that a clip can last this many seconds.
  private static let wantedClipLength: Int = 10

  private let framesPerSecond: Int
  private var entries: [String: Entry] = [:]
  private var waiting: ArraySlice<String> = []
  private var decodings: [Decoding] = []
  private var clipCount: Int = 0
  /// The longest sides in pixels that are of any use. Half blocks need few.
  private var longestSides: (still: Int, clip: Int) = (400, 256)

  /// Creates an empty library, whose clips will have the given rate.
  package init(framesPerSecond: Int) { self.framesPerSecond = framesPerSecond }

  /// Refuses to go on without ffmpeg, and says how to get it.
  package static func requireDecoder() throws(Problem) {
    guard Files.hasProgram("ffmpeg") else { throw Decoding.missingDecoder }
  }

  /// What is known of a file that has been added.
  package subscript(path: String) -> Entry? { entries[path] }

  /// How many files there are, and how many of them have given a first frame or failed.
  package var progress: (done: Int, total: Int) { (settledCount, entries.count) }
  private var settledCount: Int = 0

  /// The descriptors that become readable when there is `work` to do.
  package var descriptors: [Int32] { decodings.flatMap(\.process.descriptors) }

  /// The milliseconds until a decoding runs out of time; nil when none is running.
  package var idleTime: Int? { decodings.map { $0.deadline - SteadyClock.now }.min() }

  /// Queues files. One that is already known is passed over.
  package func add(_ paths: [String]) {
    let oldClipCount = clipCount
    for path in paths where entries[path] == nil {
      entries[path] = Entry(isGrowing: MediaFiles.isClip(path))
      waiting.append(path)
      if MediaFiles.isClip(path) { clipCount += 1 }
    }
    if clipCount > oldClipCount { for path in Array(entries.keys) { trim(path) } }
  }

  /// Lets pictures be large enough for true pixels, and starts on all files anew if that makes a difference.
  package func sharpen() {
    let before = entries.isEmpty ? nil : [stillSide, clipSide]
    longestSides = (1024, 480)
    guard let before, before != [stillSide, clipSide] else { return }

    let paths = entries.keys.sorted()
    (entries, waiting, decodings, clipCount, settledCount) = ([:], [], [], 0, 0)
    add(paths)
  }

  /// Takes in what has been decoded and starts on more, without waiting: first the first frames of what is in view,
  /// then the clips in view, then the other first frames. Clips out of view are left until they come into it.
  package func work(inView: [String]) -> News {
    var news = News()
    decodings.removeAll { collect(from: $0, into: &news) }
    while decodings.count < Self.mostDecodings, let (path, isClip) = nextJob(inView: inView) {
      do {
        decodings.append(
          try Decoding(
            path: path, side: isClip ? clipSide : stillSide, framesPerSecond: isClip ? framesPerSecond : nil,
            isOpaque: entries[path]?.isOpaque == true)
        )
      } catch {
        fail(path, error, &news)
      }
    }
    return news
  }

  /// Sleeps until there may be `work` to do.
  package func wait() {
    Files.wait(for: descriptors, milliseconds: idleTime ?? 0)
  }

  /// The longest side of a first frame. An average picture fills about 0.7 of the square.
  private var stillSide: Int {
    max(32, min(longestSides.still, Int((Double(Self.stillBudget) / Double(entries.count) / 3 / 0.7).squareRoot())))
  }

  private var clipSide: Int {
    let pixels = Self.clipBudget / max(1, clipCount) / (Self.wantedClipLength * framesPerSecond) / 3
    return max(48, min(longestSides.clip, Int((Double(pixels) * 16 / 9).squareRoot())))
  }

  private func nextJob(inView: [String]) -> (path: String, isClip: Bool)? {
    var next = inView.first { entries[$0]?.hasStarted == false }
    if next == nil {
      let clip: String? = inView.first { path in
        entries[path]?.isGrowing == true && entries[path]?.frames.isEmpty == false
          && !decodings.contains { $0.path == path }
      }
      if let clip { return (clip, true) }
    }
    while next == nil, let path = waiting.popFirst() { if entries[path]?.hasStarted == false { next = path } }
    guard let next else { return nil }

    entries[next]?.hasStarted = true
    return (next, false)
  }

  /// Returns whether the decoding is finished with.
  private func collect(from decoding: Decoding, into news: inout News) -> Bool {
    let (path, frames): (String, [Frame]) = (decoding.path, decoding.takeFrames())
    guard decoding.isClip else {
      entries[path]?.frames += frames
      guard decoding.isOver else { return false }
      guard let frame = entries[path]?.frames.first else {
        fail(path, Problem(decoding.failure), &news)
        return true
      }
      entries[path]?.isOpaque = decoding.isOpaque
      news.sizes[path] = decoding.displaySize ?? (frame.width, frame.height)
      settledCount += 1
      return true
    }

    // The first frame stood in until now, at another size.
    if !frames.isEmpty, !decoding.hasDelivered { entries[path]?.frames = [] }
    decoding.hasDelivered = decoding.hasDelivered || !frames.isEmpty
    entries[path]?.frames += frames
    guard (!frames.isEmpty && trim(path)) || decoding.isOver else { return false }
    entries[path]?.isGrowing = false
    return true
  }

  /// Cuts a clip to its share of the memory, and returns whether it has filled that share.
  @discardableResult
  private func trim(_ path: String) -> Bool {
    guard let size = entries[path]?.frames.first?.bytes.count, let count = entries[path]?.frames.count else {
      return false
    }

    let limit = max(1, Self.clipBudget / max(1, clipCount) / max(1, size))
    entries[path]?.frames.removeLast(max(0, count - limit))
    return count >= limit
  }

  private func fail(_ path: String, _ problem: Problem, _ news: inout News) {
    entries[path]?.isGrowing = false
    guard entries[path]?.frames.isEmpty == true else { return }

    entries[path]?.isDamaged = true
    settledCount += 1
    news.problems.append(
      problem == Decoding.missingDecoder ? problem : Problem("cannot show \(path): \(problem.message)"))
  }
}
