import CallLayout
import CallSeating
import GridcallSimulation
import GridcallText

/// Measures the waterfall's captions as the terminal sets them, and tells the grid when their heights change.
package struct Captions: Sendable {
  /// The points that a column and a line of text take. A terminal's cell has the same.
  package static let cell: LayoutSize = LayoutSize(width: 8, height: 16)

  /// The ids of the people who have been given a caption.
  private var captioned: Set<String> = []
  private var unmeasured: [String] = []
  private var width: Double?

  /// The lines of a caption in a tile of the given width.
  package static func lines(of text: String, width: Double) -> [DisplayText] {
    text.isEmpty ? [] : DisplayText(text).wrapped(to: Int(width / cell.width))
  }

  mutating func add(_ id: String) {
    captioned.insert(id)
    if width != nil { unmeasured.append(id) }
  }

  /// The heights that the grid has not been told. While the publisher is cut off, they wait.
  mutating func events(for session: Session, in geometry: Geometry) -> [CallEvent<String>] {
    guard !captioned.isEmpty, geometry.layout.can(.showCaptions) else {
      width = nil
      return []
    }

    let new = geometry.columns.tileWidth(in: geometry.surface.area.size)
    let ids = new == width ? unmeasured : Array(captioned)
    width = new
    unmeasured = session.network.reception.lastHeard == nil ? [] : ids
    return ids.compactMap { id in
      session.people[id].map {
        .caption(
          id,
          height: StreamState.plainCaptionHeight + Self.cell.height
            * Double(Self.lines(of: $0.caption, width: new).count))
      }
    }
  }
}
