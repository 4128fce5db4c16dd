import CallLayout
import GridcallText

/// The few elements of SVG that a drawing is made of. All text goes through `text` and `title`, which escape it.
enum SVG {
  static func number(_ value: Double) -> String { value.text(decimals: 1) }

  static func box(_ frame: LayoutRect) -> String {
    [frame.x, frame.y, frame.width, frame.height].map(number).joined(separator: " ")
  }

  static func place(_ frame: LayoutRect) -> String {
    let (x, y, width, height) = (number(frame.x), number(frame.y), number(frame.width), number(frame.height))
    return #"x="\#(x)" y="\#(y)" width="\#(width)" height="\#(height)""#
  }

  static func rect(_ frame: LayoutRect, radius: Double = 0, _ attributes: String) -> String {
    "<rect \(place(frame)) \(radius > 0 ? #"rx="\#(number(radius))" "# : "")\(attributes)/>"
  }

  /// One line of text, with its middle at the height `y`.
  static func text(_ text: DisplayText, x: Double, y: Double, size: Double, _ attributes: String = "") -> String {
    #"<text x="\#(number(x))" y="\#(number(y + 0.35 * size))" font-size="\#(number(size))" \#(attributes)>"#
      + text.description.markupEscaped + "</text>"
  }

  static func title(_ text: String) -> String { "<title>\(DisplayText(text).description.markupEscaped)</title>" }

  /// About how wide some text is. The font is the reader's, so this errs on the wide side.
  static func width(of text: DisplayText, size: Double) -> Double { Double(text.width) * size * columnWidth }

  /// As much of some text as fits in a width.
  static func fitting(_ text: DisplayText, in width: Double, size: Double) -> DisplayText {
    text.truncated(to: (width / size / columnWidth).asCount)
  }

  /// A figure of a drawn picture: a rectangle, or the part of an ellipse that lies between two heights.
  static func shape(_ figure: Figure, within bounds: LayoutRect) -> String {
    guard case .color(let color) = figure.fill else { return "" }
    let (shape, fill) = (figure.shape, #"fill="\#(color.hex)""#)
    guard shape.corner != .zero else { return rect(shape.frame.intersection(bounds), fill) }

    let (top, bottom) = (max(shape.frame.y, shape.clip.y), min(shape.frame.maxY, shape.clip.maxY))
    guard top < bottom else { return "" }
    let (middle, radii) = (shape.frame.x + shape.corner.width, shape.corner)
    func point(at y: Double, side: Double) -> String {
      let rise = (y - shape.frame.y) / radii.height - 1
      return "\(number(middle + side * radii.width * max(0, 1 - rise * rise).squareRoot())) \(number(y))"
    }
    let arc = "A\(number(radii.width)) \(number(radii.height)) 0 0 1 "
    let path =
      "M" + point(at: top, side: 1) + arc + point(at: bottom, side: 1) + "L" + point(at: bottom, side: -1) + arc
      + point(at: top, side: -1)
    return #"<path d="\#(path)Z" \#(fill)/>"#
  }

  private static let columnWidth: Double = 0.57
}
