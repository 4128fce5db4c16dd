import CallLayout

/// Places the floating self view, clear of every bar. Its frames are in the room's coordinates.
struct FloatPlacer: Equatable, Sendable {
  /// What the self view may lie over.
  private struct Picture {
    let visible: LayoutRect
    let subject: LayoutRect?
    let isWhole: Bool
  }

  /// How bad a place is, with the worst kind of fault first. Only an aligned self view minds edges.
  private struct Fault {
    var coversWhole: Bool = false
    var crossesEdge: Bool = false
    var coversMuch: Bool = false
    var subjectCover: Double = 0
    var pictureCover: Double = 0

    /// The place in use is given up only for one that is clearly better.
    func isLess(than other: Fault, by margin: Double) -> Bool {
      if coversWhole != other.coversWhole { return other.coversWhole }
      if crossesEdge != other.crossesEdge { return other.crossesEdge }
      if coversMuch != other.coversMuch { return other.coversMuch }
      if (subjectCover == 0) != (other.subjectCover == 0) { return subjectCover == 0 }
      if subjectCover > 0 { return subjectCover < other.subjectCover - margin - .tolerance }
      return pictureCover < other.pictureCover - margin - .tolerance
    }
  }

  /// An automatic corner is given up only for one that covers this much less of the picture that it covers most.
  private static let patience: Double = 0.05
  /// An aligned self view shrinks by these steps, if it then lies beside the pictures.
  private static let scales: [Double] = [1, 0.9, 0.8]
  /// It shrinks by these only to keep off a subject, or a picture that must be whole.
  private static let lastScales: [Double] = [0.7, 0.6]
  /// It has this size where the tiles make way for it.
  private static let scaleBesidePage: Double = 0.7
  /// On a picture it shrinks until it covers no more than this share, but not below half its size.
  private static let mostCover: Double = 0.12
  /// Where it would cover more than this all the same, the tiles make way.
  private static let mostCoverAtAll: Double = 0.15
  /// Where it cannot keep off a subject, it shrinks until it covers no more than this share of it.
  private static let mostSubjectCover: Double = 0.2
  private static let leastScale: Double = 0.5

  let corner: Design.Corner
  /// The float's longer side, as a share of the screen's shorter one.
  let size: Double

  /// The corner and the frame to use over a page, given the corner that is in use. The page's tiles make way if every
  /// corner would cover a picture that must be whole, or much of a small one beside a stage.
  func place(
    _ shape: StreamShape, after present: Design.Corner, over page: inout Draft, of roster: Roster, in geometry: Geometry
  )
    -> (corner: Design.Corner, frame: LayoutRect)
  {
    let surface = geometry.surface
    guard corner.isChosen else { return (corner, frame(of: shape, in: corner, on: surface)) }

    let pictures = Self.pictures(of: page, of: roster, in: geometry)
    guard isInTheWay(shape, after: present, over: pictures, of: page, in: geometry) else {
      let best = best(shape, after: present, over: pictures, on: surface)
      return (best.corner, best.frame)
    }

    let plain = frame(of: shape, in: present, on: surface)
    let size = LayoutSize(width: plain.width * Self.scaleBesidePage, height: plain.height * Self.scaleBesidePage)
    let beside = Self.frame(of: size, in: present, of: Self.clear(on: surface), margin: Self.margin(on: surface) / 2)
    page.makeWay(for: beside, margin: Self.margin(on: surface) / 2)
    return (present, beside)
  }

  /// Subjects have no say in this, since they must never move a tile.
  private func isInTheWay(
    _ shape: StreamShape, after present: Design.Corner, over pictures: [Picture], of page: Draft, in geometry: Geometry
  ) -> Bool {
    let mindsCover = corner == .aligned && geometry.layout.can(.keepStage) && page.items.contains { $0.isFeatured }
    guard mindsCover || pictures.contains(where: { $0.isWhole }), !geometry.layout.can(.scroll),
      !geometry.layout.can(.stray)
    else { return false }

    let plain = Self.pictures(of: page, of: nil, in: geometry)
    let fault = best(shape, after: present, over: plain, on: geometry.surface).fault
    return fault.coversWhole || (mindsCover && fault.pictureCover > Self.mostCoverAtAll)
  }

  private func best(_ shape: StreamShape, after present: Design.Corner, over pictures: [Picture], on surface: Surface)
    -> (corner: Design.Corner, frame: LayoutRect, fault: Fault)
  {
    func place(in corner: Design.Corner) -> (corner: Design.Corner, frame: LayoutRect, fault: Fault) {
      let plain = frame(of: shape, in: corner, on: surface)
      let frame = self.corner == .aligned ? aligned(plain, in: corner, with: pictures, on: surface) : plain
      return (corner, frame, fault(of: frame, over: pictures))
    }

    var best = place(in: present)
    for corner in [Design.Corner.bottomRight, .topRight, .bottomLeft, .topLeft] {
      let other = place(in: corner)
      if other.fault.isLess(than: best.fault, by: best.corner == present ? Self.patience : 0) { best = other }
    }
    return best
  }

  private func frame(of shape: StreamShape, in corner: Design.Corner, on surface: Surface) -> LayoutRect {
    let (bounds, margin) = (surface.clear, Self.margin(on: surface))
    let side = (min(surface.screen.width, surface.screen.height) / (1 / size)).asLength
    let size = shape.fitted(
      in: LayoutSize(width: min(side, bounds.width - 2 * margin), height: min(side, bounds.height - 2 * margin)))
    return Self.frame(of: size, in: corner, of: Self.clear(on: surface), margin: margin)
  }

  /// Moves a frame that crosses a picture's edge or covers much of it: further into the corner if it then lies beside the
  /// pictures, or else onto one of them.
  private func aligned(_ plain: LayoutRect, in corner: Design.Corner, with pictures: [Picture], on surface: Surface)
    -> LayoutRect
  {
    let plainFault = fault(of: plain, over: pictures)
    guard plainFault.crossesEdge || plainFault.coversMuch || plainFault.coversWhole else { return plain }

    let beneath = Self.largestFirst(pictures, beneath: plain)
    let (clear, margin) = (Self.clear(on: surface), Self.margin(on: surface) / 2)
    func frame(scale: Double, in bounds: LayoutRect) -> LayoutRect {
      Self.frame(
        of: LayoutSize(width: plain.width * scale, height: plain.height * scale), in: corner, of: bounds, margin: margin
      )
    }
    func beside(_ scales: [Double]) -> [LayoutRect] {
      scales.map { frame(scale: $0, in: clear) }.filter { frame in !pictures.contains { $0.visible.intersects(frame) } }
    }
    func upon(atMost most: Double) -> [LayoutRect] {
      beneath.map { picture in
        let scale = (Self.mostCover * picture.size.area / plain.size.area).squareRoot()
        return frame(scale: max(Self.leastScale, min(most, scale)), in: picture.intersection(clear))
      }
    }
    func isAligned(_ frame: LayoutRect) -> Bool {
      clear.contains(frame) && !fault(of: frame, over: pictures).crossesEdge
    }

    let preferred = (beside(Self.scales) + upon(atMost: 1)).filter(isAligned)
    let smaller = (beside(Self.lastScales) + Self.lastScales.flatMap(upon)).filter(isAligned)
    func isHarmless(_ frame: LayoutRect) -> Bool {
      let fault = fault(of: frame, over: pictures)
      return fault.subjectCover == 0 && !fault.coversWhole
    }
    return (preferred + smaller).first(where: isHarmless)
      ?? (preferred + smaller).first { fault(of: $0, over: pictures).subjectCover <= Self.mostSubjectCover }
      ?? preferred.first ?? plain
  }

  private func fault(of float: LayoutRect, over pictures: [Picture]) -> Fault {
    var fault = Fault()
    for picture in pictures where picture.visible.intersects(float) {
      let covered = picture.visible.intersection(float)
      let cover = covered.size.area / picture.visible.size.area
      fault.pictureCover = max(fault.pictureCover, cover)
      if picture.isWhole { fault.coversWhole = true }
      if corner == .aligned {
        if !covered.isClose(to: float) { fault.crossesEdge = true }
        if cover > Self.mostCover + LayoutRect.slack { fault.coversMuch = true }
      }
      if let subject = picture.subject, subject.intersects(covered) {
        fault.subjectCover = max(fault.subjectCover, subject.intersection(covered).size.area / subject.size.area)
      }
    }
    return fault
  }

  private static func largestFirst(_ pictures: [Picture], beneath float: LayoutRect) -> [LayoutRect] {
    var frames: [LayoutRect] = []
    for picture in pictures where picture.visible.intersects(float) {
      let area = picture.visible.size.area
      frames.insert(picture.visible, at: frames.indices.partitionPoint { frames[$0].size.area < area })
    }
    return frames
  }

  private static func pictures(of page: Draft, of roster: Roster?, in geometry: Geometry) -> [Picture] {
    zip(page.items, page.frames).map { item, frame in
      // The frames will be mirrored, and what the pictures show will not.
      let subject = roster?.subject(of: item.stream).map { geometry.surface.isMirrored ? $0.mirrored : $0 }
      let centred = geometry.fit(of: item).place(item.layoutShape, in: frame)
      let placement = geometry.framing == .subject ? subject?.framing(centred) ?? centred : centred
      return Picture(
        visible: placement.visibleFrame, subject: subject?.steadyFrame(in: placement.frame), isWhole: item.isWhole)
    }
  }

  private static func frame(of size: LayoutSize, in corner: Design.Corner, of bounds: LayoutRect, margin: Double)
    -> LayoutRect
  {
    let isLeft = corner == .bottomLeft || corner == .topLeft
    let isTop = corner == .topRight || corner == .topLeft
    return LayoutRect(
      x: isLeft ? bounds.x + margin : bounds.maxX - margin - size.width,
      y: isTop ? bounds.y + margin : bounds.maxY - margin - size.height, width: size.width, height: size.height)
  }

  private static func margin(on surface: Surface) -> Double {
    min(min(surface.screen.width, surface.screen.height) / 24, min(surface.clear.width, surface.clear.height) / 4)
  }

  private static func clear(on surface: Surface) -> LayoutRect {
    LayoutRect(
      x: surface.clear.x - surface.room.x, y: surface.clear.y - surface.room.y, width: surface.clear.width,
      height: surface.clear.height)
  }
}
