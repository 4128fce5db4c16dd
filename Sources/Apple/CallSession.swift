import CallLayout
import CallSeating
import Foundation

/// A grid with the clock and the one timer that it needs. Both recipes show it.
@MainActor
final class CallSession {
  private(set) var grid: CallGrid<String>
  /// Called after each change. Draw the tiles again, and give `grid.wants` to your SDK.
  var onChange: @MainActor () -> Void = {}
  private var timer: Task<Void, Never>?
  private var timerDeadline: Double?

  init(local: String, design: Design = .standard) {
    grid = CallGrid(local: local, design: design)
  }

  /// Takes what your SDK reports, and what the user does.
  func apply(_ event: CallEvent<String>) {
    change { $0.apply(event, at: Self.now) }
  }

  func resize(to screen: LayoutSize, safeArea: LayoutInsets, scale: Double) {
    guard screen != grid.screen || safeArea != grid.safeArea || scale != grid.design.scale else { return }
    change { grid in
      grid.design.scale = scale
      grid.resize(to: screen, safeArea: safeArea)
    }
  }

  func turnPage(by step: Int) { apply(.turned(toPage: grid.page + step)) }

  func togglePin(of id: TileID<String>) {
    guard let tile = grid.tiles.first(where: { $0.id == id }) else { return }
    apply(.pinned(id, !tile.isPinned))
  }

  private static var now: Double { ProcessInfo.processInfo.systemUptime }

  private func change(_ edit: (inout CallGrid<String>) -> Void) {
    grid.advance(to: Self.now)
    edit(&grid)
    setTimer()
    onChange()
  }

  /// A speaker takes the stage, and video is no longer wanted, some time after the last event.
  private func setTimer() {
    guard grid.nextDeadline != timerDeadline else { return }
    timer?.cancel()
    timerDeadline = grid.nextDeadline
    guard let deadline = timerDeadline else { return }
    timer = Task { [weak self] in
      try? await Task.sleep(nanoseconds: UInt64(max(0, deadline - Self.now) * 1e9))
      guard !Task.isCancelled, let self else { return }
      self.timerDeadline = nil
      self.change { _ in }
    }
  }
}

extension CGRect {
  /// A frame of the grid's, measured from the corner of another.
  init(_ rect: LayoutRect, from outer: LayoutRect? = nil) {
    self.init(x: rect.x - (outer?.x ?? 0), y: rect.y - (outer?.y ?? 0), width: rect.width, height: rect.height)
  }
}
