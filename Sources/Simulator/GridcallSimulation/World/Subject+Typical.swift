import CallLayout
import CallSeating

extension Subject {
  /// Someone at the left, someone at the right, two people, and someone in the centre.
  package static let typical: [LayoutRect] = [
    LayoutRect(x: 0.05, y: 0.2, width: 0.25, height: 0.5), LayoutRect(x: 0.7, y: 0.2, width: 0.25, height: 0.5),
    LayoutRect(x: 0.1, y: 0.2, width: 0.8, height: 0.5), LayoutRect(x: 0.35, y: 0.15, width: 0.3, height: 0.6),
  ]
}
