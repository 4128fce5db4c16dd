import CallLayout

/// One change to `Settings`. A nil goes back to the default.
package enum Setting: Equatable, Sendable {
  case layout(LayoutKind)
  case screen(LayoutSize?)
  case selfView(SelfView)
  case seed(Int)
  case shapes(ShapeDeal)
  case pageSize(Int?)
  case minimumTile(LayoutSize?)
  case fit(FitMode)
  case gap(Double)
  case flow(GalleryLayout.Flow)
  case columns(Int?)
  case padding(Double?)
  case inset(Double)
  case placement(ColumnOptions.Placement)
  case speakerDelay(Int)
  case speakerHold(Int)
}

/// The layouts by name, in the order of their keys.
package enum LayoutKind: String, CaseIterable, Sendable {
  case multiparty, gallery, spotlight, waterfall
  case photoWall = "photo-wall"
  /// The layout that a `LayoutProvider` supplies.
  case custom

  /// The layouts that need no provider.
  package static let builtIn: [LayoutKind] = allCases.filter { $0 != .custom }

  /// Whether the content can grow past the screen.
  package var scrolls: Bool { self == .waterfall || self == .photoWall }
}

/// Where the publisher's own picture goes.
package enum SelfView: String, CaseIterable, Sendable {
  case tile, float, hide
}
