import CallLayout

/// Where the people are in a picture, in shares of its sides, and how a cropped picture is placed to show them.
///
/// A detector's box is never quite still. So the picture aims at the box as it was when it last really moved, and makes
/// room for every box since.
package struct Subject: Hashable, Sendable {
  /// Two reports that are each 2% off may be 4% apart.
  private static let jitter: Double = 0.045
  /// Where the subject's middle goes, as a share of the height that is seen. A face looks best a little above the centre.
  private static let eyeLevel: Double = 0.45

  /// The box that was last reported.
  package let box: LayoutRect
  private let aim: LayoutRect
  private let envelope: LayoutRect

  /// Takes a report, after the subject as it was until then.
  init(_ box: LayoutRect, after earlier: Subject?) {
    self.box = box
    if let earlier, Self.isJitter(from: earlier.aim, to: box) {
      aim = earlier.aim
      envelope = Self.union(earlier.envelope, box)
    } else {
      aim = box
      envelope = box
    }
  }

  private init(box: LayoutRect, aim: LayoutRect, envelope: LayoutRect) {
    self.box = box
    self.aim = aim
    self.envelope = envelope
  }

  /// The part of a box that lies within the picture, if any does.
  static func withinPicture(_ box: LayoutRect) -> LayoutRect? {
    guard [box.x, box.y, box.width, box.height].allSatisfy({ $0.isFinite }), box.width > 0, box.height > 0 else {
      return nil
    }
    let picture = LayoutRect(x: 0, y: 0, width: 1, height: 1)
    let inside = picture.contains(box) ? box : box.intersection(picture)
    return inside.size.area > 0 ? inside : nil
  }

  /// The same with left and right changed over.
  var mirrored: Subject {
    func flip(_ rect: LayoutRect) -> LayoutRect {
      LayoutRect(x: 1 - rect.maxX, y: rect.y, width: rect.width, height: rect.height)
    }
    return Subject(box: flip(box), aim: flip(aim), envelope: flip(envelope))
  }

  /// Where the subject lies when its whole picture has some frame.
  package func frame(in picture: LayoutRect) -> LayoutRect { Self.place(box, in: picture) }

  /// The same with room for its jitter.
  func steadyFrame(in picture: LayoutRect) -> LayoutRect { Self.place(envelope, in: picture) }

  /// Slides a centred picture so that the subject is whole. If the subject is too large for that, the picture shrinks
  /// just enough.
  func framing(_ centred: PicturePlacement) -> PicturePlacement {
    guard centred.lostShare > 0 else { return centred }
    let window = centred.visibleFrame
    let needed = steadyFrame(in: centred.frame)
    let scale = min(1, window.width / needed.width, window.height / needed.height)
    let (width, height) = (centred.frame.width * scale, centred.frame.height * scale)

    let left = Self.offset(
      of: width, in: window.width, keeping: (envelope.x, envelope.maxX), aiming: aim.x + aim.width / 2, at: 0.5)
    let top = Self.offset(
      of: height, in: window.height, keeping: (envelope.y, envelope.maxY), aiming: aim.y + aim.height / 2,
      at: Self.eyeLevel)
    return PicturePlacement(
      LayoutRect(x: window.x + left, y: window.y + top, width: width, height: height), seenThrough: window)
  }

  /// Where a picture begins along one axis, from the start of its window.
  private static func offset(
    of length: Double, in window: Double, keeping span: (start: Double, end: Double), aiming middle: Double,
    at target: Double
  ) -> Double {
    guard length > window else { return (window - length) / 2 }
    let wanted = target * window - middle * length
    let keepingSubject = min(max(wanted, -span.start * length), window - span.end * length)
    return min(max(keepingSubject, window - length), 0)
  }

  private static func isJitter(from old: LayoutRect, to new: LayoutRect) -> Bool {
    max(abs(new.x - old.x), abs(new.y - old.y), abs(new.width - old.width), abs(new.height - old.height)) <= jitter
  }

  private static func union(_ one: LayoutRect, _ other: LayoutRect) -> LayoutRect {
    guard !one.contains(other) else { return one }
    let (left, top) = (min(one.x, other.x), min(one.y, other.y))
    return LayoutRect(x: left, y: top, width: max(one.maxX, other.maxX) - left, height: max(one.maxY, other.maxY) - top)
  }

  private static func place(_ shares: LayoutRect, in picture: LayoutRect) -> LayoutRect {
    LayoutRect(
      x: picture.x + shares.x * picture.width, y: picture.y + shares.y * picture.height,
      width: shares.width * picture.width, height: shares.height * picture.height)
  }
}
