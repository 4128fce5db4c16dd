import GridcallCanvas
import GridcallPixels
import GridcallProcess

/// How the user wants pictures drawn.
package enum PixelChoice: String, CaseIterable, Sendable {
  case auto, sixel, kitty, off
}

/// Decides whether this terminal gets true pixels, and gives the bytes that go round and after each frame of text.
struct PixelOutput {
  /// With `auto`, a terminal that takes more milliseconds than this over one batch gets half blocks from then on.
  private static let slowestBatch: Int = 1000
  /// A reply that has not come after so many milliseconds is not waited for, though it is still kept from the keys.
  private static let replyPatience: Int = 2000

  /// The size of a cell, while pictures go out in true pixels.
  private(set) var cellPixels: CellPixels?

  private let choice: PixelChoice
  private var probe: PixelProbe = PixelProbe()
  private var sender: PixelSender?
  /// The language of the images that the terminal may be showing.
  private var shown: PixelProtocol?
  /// When the batch that is still going out was begun.
  private var batchTime: Int?
  private var slowBatchCount: Int = 0

  init(choice: PixelChoice) { self.choice = choice }

  private var language: PixelProtocol? {
    switch choice {
    // One slow batch may be a terminal that was busy.
    case .auto: slowBatchCount < 2 ? probe.language : nil
    case .sixel: .sixel
    case .kitty: .kitty
    case .off: nil
    }
  }

  /// The time until which a reply is worth waiting for.
  var replyDeadline: Int? { probe.askedAt.map { $0 + Self.replyPatience } }
  var isBehind: Bool { sender?.isBehind == true }

  /// Whether the next frame must be drawn whole: to carry the questions, or since the way of drawing has changed.
  func needsWholeFrame(showingPictures: Bool) -> Bool {
    (showingPictures && asks) || (language != sender?.language && (language == nil || availableCell != nil))
  }

  private var asks: Bool { choice == .auto && probe.wantsToAsk && TerminalProfile.cellPixels != nil }
  private var availableCell: CellPixels? { TerminalProfile.cellPixels ?? (choice == .auto ? nil : .assumed) }

  mutating func take(_ reply: String) { probe.take(reply, at: SteadyClock.now) }

  /// Starts afresh on an empty screen, and returns what goes before and after the whole frame.
  mutating func restart(showingPictures: Bool) -> (before: String, after: String) {
    cellPixels = language == nil ? nil : availableCell
    sender = language.flatMap { language in cellPixels.map { PixelSender(language, cellPixels: $0) } }
    guard showingPictures, asks else { return (takeClearing(), "") }

    probe.noteAsked(at: SteadyClock.now)
    return (takeClearing() + PixelProbe.opening, PixelProbe.closing)
  }

  /// What takes the images off the screen, if there are any.
  mutating func takeClearing() -> String {
    batchTime = nil
    return shown.take()?.clearing ?? ""
  }

  /// Takes the next canvas. While none has had layers, this costs nothing.
  mutating func show(_ canvas: Canvas) {
    guard shown != nil || !canvas.layers.isEmpty else { return }
    shown = sender?.language
    sender?.show(canvas)
  }

  mutating func nextBatch() -> [UInt8] {
    guard isBehind, let batch = sender?.nextBatch() else { return [] }
    batchTime = SteadyClock.now
    return batch
  }

  /// Takes note that the terminal has taken all that was sent.
  mutating func noteSent() {
    guard let start = batchTime.take() else { return }
    slowBatchCount = SteadyClock.now - start > Self.slowestBatch ? slowBatchCount + 1 : 0
  }
}
