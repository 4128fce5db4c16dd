import CallLayout
import CallText

/// Measures the waterfall's captions as the terminal sets them: 8 points a column and 16 a line.
package struct Captions: WaterfallMeasurer {
  /// The height of a caption without text, in points: the room for the name.
  private static let emptyHeight: Double = 25

  /// The text of each item, by its tag.
  let texts: [String]

  /// The lines of a caption in a tile of the given width.
  package static func lines(of text: String, width: Double) -> [DisplayText] {
    text.isEmpty ? [] : DisplayText(text).wrapped(to: Int(width / Viewport.cell.width))
  }

  static func height(of text: String, width: Double) -> Double {
    emptyHeight + Viewport.cell.height * Double(lines(of: text, width: width).count)
  }

  /// The height of the caption of the item's seat.
  package func captionHeight(of item: LayoutItem, width: Double) -> Double {
    Self.height(of: texts[item.tag], width: width)
  }
}
