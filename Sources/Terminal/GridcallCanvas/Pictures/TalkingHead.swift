import CallLayout
import CallSeating

/// A drawn person who blinks, sways and talks. The origin is the middle of the face, and a unit is the height of a
/// landscape picture, so the head is framed as a webcam would frame it and a crop takes what it would take in life.
struct TalkingHead {
  private static let dark: RGB = 0x1C1C1C
  private static let white: RGB = 0xEEEEEE
  /// How far the mouth opens from frame to frame, in the uneven rhythm of syllables.
  private static let syllables: [Double] = [0.6, 1, 1, 0.4, 0, 0.7, 0.7, 0.3, 1, 0.8, 0.3, 0, 0, 0.6, 1, 0.5, 0.5]
  private static let framesPerNodStep: Int = 4

  /// The room that a head takes with its hair, in units.
  private static let headSize: LayoutSize = LayoutSize(width: 0.6, height: 0.68)

  let looks: Looks
  let shirt: RGB
  let level: Double
  let frame: Int
  /// Whether it is drawn for true pixels, and not for half blocks.
  let isFine: Bool

  /// The room, with the person in the middle of it.
  func figures(in picture: LayoutRect) -> [Figure] {
    var easel = room(in: picture)
    paintPerson(on: &easel)
    return easel.figures
  }

  /// The room, with the person where a subject says. A wide subject is two people, one at each of its ends.
  func figures(in picture: LayoutRect, at subject: Subject, beside companion: TalkingHead) -> [Figure] {
    let box = subject.frame(in: picture)
    let isWide = box.width > 1.6 * box.height || subject.box.width > max(0.5, 1.2 * subject.box.height)
    let unit = min(box.width / (isWide ? 2 : 1) / Self.headSize.width, box.height / Self.headSize.height)
    let reach = unit * Self.headSize.width / 2
    let people = isWide ? [(companion, box.maxX - reach), (self, box.x + reach)] : [(self, box.x + box.width / 2)]

    return room(in: picture).figures
      + people.flatMap { person, x in
        var easel = Easel(origin: (x.rounded(), (box.y + box.height / 2).rounded()), unit: max(unit, 1))
        person.paintPerson(on: &easel)
        return easel.figures
      }
  }

  private func room(in picture: LayoutRect) -> Easel {
    let unit = min(picture.height, picture.width * 1.3)
    var easel = Easel(
      origin: ((picture.x + picture.width / 2).rounded(), (picture.y + picture.height * 0.44).rounded()), unit: unit)
    Backdrop(looks: looks, halfWidth: picture.width / unit / 2).paint(on: &easel)
    return easel
  }

  private func paintPerson(on easel: inout Easel) {
    let unit = easel.unit
    // Moving by whole pixels keeps the drawing sharp, and most cells unchanged from one frame to the next. In true
    // pixels each step means sending the whole head again, so only a speaker moves, and only to nod.
    let lean = isFine ? 0 : wave(period: 110 + looks.phase % 50) * 0.03 * unit
    easel.origin.x += (lean / 2).rounded()
    paintBody(on: &easel)
    easel.origin.x += lean.rounded() - (lean / 2).rounded()
    easel.origin.y += (wave(period: 23) * (isFine && level > 0 ? 0.7 : level) * 0.014 * unit).rounded()
    paintHead(on: &easel)
  }

  /// Goes from -1 to 1 and back, lingering at both ends.
  private func wave(period: Int) -> Double {
    let frame = isFine ? frame - frame % Self.framesPerNodStep : frame
    let rise = abs(Double((frame + looks.phase) % period) / Double(period) * 2 - 1)
    return rise * rise * (3 - 2 * rise) * 2 - 1
  }

  private func paintBody(on easel: inout Easel) {
    if looks.hair == .long {
      easel.oval(0, -0.02, 0.58, 0.64, looks.hairColor)
      easel.box(0, 0, 0.57, 0.42, looks.hairColor)
    }
    easel.oval(0, 0.62, 0.94, 0.6, shirt, to: 0.62)
    easel.box(0, 0.61, 0.94, 40, shirt)
    let neck = isFine ? looks.shadow : looks.shade
    easel.mirrored(0, 0.15, 0.08, 0.2, neck)
    easel.oval(0, 0.33, isFine ? 0.16 : 0.22, 0.16, neck, from: 0.32)
  }

  private func paintHead(on easel: inout Easel) {
    let hair = looks.hairColor
    switch looks.hair {
    case .curly: easel.oval(0, -0.1, 0.66, 0.56, hair)
    case .bob: easel.oval(0, 0, 0.6, 0.68, hair, to: 0.22)
    case .bun: easel.oval(0, -0.33, 0.22, 0.18, hair)
    default: break
    }
    easel.oval(0, -0.06, 0.5, 0.54, hair, to: 0.02)
    if easel.unit >= 24, looks.hair != .long, looks.hair != .bob { paintEars(on: &easel) }
    easel.oval(0, 0.02, 0.43, 0.52, looks.face)
    if looks.hasBeard { easel.oval(0, 0.02, 0.44, 0.56, hair, from: 0.115) }

    easel.oval(0, -0.06, 0.5, 0.54, hair, to: looks.hair == .bob ? -0.12 : -0.17)
    if looks.hair == .parted || looks.hair == .long {
      let side: Double = isFine ? 0.065 : 0.1
      easel.oval(looks.phase % 2 == 0 ? side : -side, -0.19, 0.28, 0.16, hair)
    }
    // On a face only a few pixels wide, features would be all there is.
    guard easel.unit >= 10 else { return }
    guard !isFine else { return FineFace(looks: looks, isBlinking: isBlinking, opening: opening).paint(on: &easel) }
    paintEyes(on: &easel)
    paintMouth(on: &easel)
  }

  /// The first frame is the one that a still rendering shows, so nobody blinks in it.
  private var isBlinking: Bool { frame >= 2 && (frame + looks.phase) % (50 + looks.phase % 31) < 2 }

  /// How far the mouth is open, from 0 to 1.
  private var opening: Double {
    level > 0 ? Self.syllables[(frame + looks.phase) % Self.syllables.count] * (0.5 + level / 2) : 0
  }

  private func paintEars(on easel: inout Easel) {
    guard isFine else { return easel.mirrored(0.225, 0, 0.04, 0.08, looks.shade) }
    for side in [-1.0, 1] { easel.oval(side * 0.218, 0.04, 0.065, 0.1, looks.shadow) }
  }

  private func paintEyes(on easel: inout Easel) {
    let isDetailed = easel.unit >= 36
    if isDetailed {
      easel.mirrored(0.095, -0.08, 0.085, 0.014, looks.hairColor)
      easel.mirrored(0, 0.07, 0.022, 0.016, looks.shade)
    }
    guard !isBlinking else {
      return easel.mirrored(0.095, 0, 0.07, 0.014, looks.shade)
    }
    let pupil = max(1, (0.042 * easel.unit).rounded()) / easel.unit
    if isDetailed { easel.mirrored(0.095, -0.03, pupil + 2 / easel.unit, 0.045, Self.white) }
    easel.mirrored(0.095, -0.03, pupil, 0.045, Self.dark)
  }

  private func paintMouth(on easel: inout Easel) {
    let top: Double = 0.15
    guard opening < 0.3 else {
      easel.mirrored(0, top - 0.01, 0.05, max(0.09 * opening, opening > 0.6 ? 2 / easel.unit : 0), Self.dark)
      return easel.unit >= 36 ? easel.mirrored(0, top - 0.01, 0.035, 0.016, Self.white) : ()
    }

    let lips = looks.hasBeard ? looks.face : looks.lips
    if easel.unit >= 16 { easel.mirrored(0, top, 0.05, 0.018, easel.unit >= 20 || looks.hasBeard ? lips : looks.shade) }
    if easel.unit >= 20 {
      let (reach, thickness): (Double, Double) = ((0.05 * easel.unit).rounded(), max(1, (0.018 * easel.unit).rounded()))
      easel.mirrored((reach + thickness / 2) / easel.unit, top - thickness / easel.unit, 0.018, 0.018, lips)
    }
  }
}
