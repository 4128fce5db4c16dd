import CallLayout

/// A screen with its bars. Everything is laid out from left to right, and then finished here: snapped and mirrored.
package struct Surface: Equatable, Sendable {
  /// The size of the whole screen.
  package let screen: LayoutSize
  /// The device's own insets.
  package let safeArea: LayoutInsets
  /// Whether left and right change places.
  package let isMirrored: Bool
  /// The bars, each with its finished frame.
  package private(set) var bars: [PlacedBar] = []
  /// What the bars leave for the tiles, before mirroring.
  private(set) var room: LayoutRect = .zero
  /// The part of that which no bar lies over.
  private(set) var clear: LayoutRect = .zero

  /// Device pixels to a point, if edges are to be snapped.
  let scale: Double?
  /// The screen in whole pixels.
  private var whole: LayoutRect

  /// Places a design's bars within the safe area. Each runs the length of what the bars before it have left.
  package init(_ design: Design, on size: LayoutSize, safeArea insets: LayoutInsets) {
    screen = size.sanitized
    safeArea = insets.sanitized
    isMirrored = design.direction == .rightToLeft
    scale = design.scale.flatMap { $0 > 0 && $0 <= 1000 ? $0 : nil }
    whole = LayoutRect(size: screen)
    if let scale {
      whole.width = min(screen.width, (screen.width * scale + LayoutRect.slack).rounded(.down) / scale)
      whole.height = min(screen.height, (screen.height * scale + LayoutRect.slack).rounded(.down) / scale)
    }

    // The safe area changes sides here, and so is back where it belongs once everything is mirrored.
    let (left, right) = isMirrored ? (safeArea.right, safeArea.left) : (safeArea.left, safeArea.right)
    var stacked = LayoutInsets(
      top: snapped(safeArea.top), left: snapped(left), bottom: snapped(safeArea.bottom), right: snapped(right))
    var taken = stacked
    for bar in design.bars {
      var span = taken
      span[bar.edge] = stacked[bar.edge]
      stacked[bar.edge] = snapped(stacked[bar.edge] + bar.thickness)
      let frame = whole.inset(by: span).slice(at: bar.edge, depth: stacked[bar.edge] - span[bar.edge])
      bars.append(PlacedBar(bar: bar, frame: mirrored(frame)))
      if !bar.isOverlay { taken[bar.edge] = stacked[bar.edge] }
    }
    room = whole.inset(by: taken)
    clear = whole.inset(by: stacked).size.area > 0 ? whole.inset(by: stacked) : room
  }

  /// Adds a bar that a team's own layout has placed. It takes no room from the tiles.
  package mutating func addBar(_ name: String, at frame: LayoutRect, isOverlay: Bool = true) {
    let edge: Bar.Edge =
      frame.width >= frame.height
      ? (frame.y < screen.height / 2 ? .top : .bottom) : frame.x < screen.width / 2 ? .left : .right
    let bar = Bar(name, edge: edge, thickness: min(frame.width, frame.height), isOverlay: isOverlay)
    bars.append(PlacedBar(bar: bar, frame: frame))
  }

  /// What the device's insets and the bars leave for the tiles.
  package var area: LayoutRect { mirrored(room) }

  /// Where tiles can be seen in content of some size, by scrolling if it is larger than the screen.
  package func area(in content: LayoutSize) -> LayoutRect {
    LayoutRect(
      x: area.x, y: area.y, width: (room.width + content.width - screen.width).asLength,
      height: (room.height + content.height - screen.height).asLength)
  }

  /// The size on the screen of content that was laid out in the room.
  func contentSize(around content: LayoutSize) -> LayoutSize {
    guard content != room.size else { return screen }
    let bottom = snapped(room.y + content.height)
    return LayoutSize(width: screen.width, height: bottom + (screen.height - room.maxY))
  }

  /// A frame in the room's coordinates as it is on the screen: moved, snapped and mirrored.
  func finished(_ frame: LayoutRect) -> LayoutRect { mirrored(placed(frame)) }

  func finish(_ frames: inout [LayoutRect]) {
    for index in frames.indices { frames[index] = finished(frames[index]) }
  }

  /// Edges are snapped rather than sizes, so that neighbours still meet.
  private func placed(_ frame: LayoutRect) -> LayoutRect {
    guard scale != nil else {
      return LayoutRect(x: room.x + frame.x, y: room.y + frame.y, width: frame.width, height: frame.height)
    }
    let (left, top) = (snapped(room.x + frame.x), snapped(room.y + frame.y))
    return LayoutRect(
      x: left, y: top, width: snapped(room.x + frame.maxX) - left, height: snapped(room.y + frame.maxY) - top)
  }

  private func mirrored(_ frame: LayoutRect) -> LayoutRect {
    isMirrored ? LayoutRect(x: whole.width - frame.maxX, y: frame.y, width: frame.width, height: frame.height) : frame
  }

  /// Two tiles may compute a shared edge a hair apart; the nudge keeps them together when it lies on a half.
  private func snapped(_ edge: Double) -> Double {
    scale.map { (edge * $0 + 0.5 + LayoutRect.slack).rounded(.down) / $0 } ?? edge
  }
}

extension LayoutInsets {
  fileprivate subscript(edge: Bar.Edge) -> Double {
    get {
      switch edge {
      case .top: top
      case .bottom: bottom
      case .left: left
      case .right: right
      }
    }
    set {
      switch edge {
      case .top: top = newValue
      case .bottom: bottom = newValue
      case .left: left = newValue
      case .right: right = newValue
      }
    }
  }
}

extension LayoutRect {
  fileprivate func slice(at edge: Bar.Edge, depth: Double) -> LayoutRect {
    switch edge {
    case .top: inset(by: LayoutInsets(bottom: height - depth))
    case .bottom: inset(by: LayoutInsets(top: height - depth))
    case .left: inset(by: LayoutInsets(right: width - depth))
    case .right: inset(by: LayoutInsets(left: width - depth))
    }
  }
}
