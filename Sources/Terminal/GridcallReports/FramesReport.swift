import CallLayout
import CallSeating
import GridcallCall
import GridcallJSON
import GridcallSimulation
import GridcallText

/// The frames of the current page. The properties are the JSON's fields.
package struct FramesReport: Encodable {
  struct Entry: Encodable {
    let id: String
    let name: String
    let role: String
    /// Left out for someone who has none.
    let ownerRole: String?
    let x: Double
    let y: Double
    let width: Double
    let height: Double
    let shape: JSON.Size
    let picture: JSON.Size
    let crop: Double
    let z: Int
    let reason: String
    /// The N of a "+N" tile.
    let count: Int?
    /// Where the whole picture is drawn and where its subject then lies, if it has one.
    let drawn: JSON.Rect?
    let subject: JSON.Rect?

    init(_ tile: Tile) {
      id = tile.id
      name = tile.name
      role = tile.roleName
      ownerRole = tile.person?.role?.text
      x = tile.frame.x
      y = tile.frame.y
      width = tile.frame.width
      height = tile.frame.height
      shape = JSON.Size(tile.shape)
      picture = JSON.Size(tile.isCount ? .zero : tile.placed.picture.size)
      crop = tile.placed.placement.lostShare
      z = tile.placed.z
      reason = tile.reasonName
      count = tile.placed.count
      subject = tile.placed.subjectFrame.map(JSON.Rect.init)
      drawn = subject == nil ? nil : JSON.Rect(tile.placed.placement.frame)
    }
  }

  struct BarEntry: Encodable {
    let name: String
    let over: Bool
    let x: Double
    let y: Double
    let width: Double
    let height: Double

    init(_ placed: PlacedBar) {
      name = placed.bar.name
      over = placed.bar.isOverlay
      x = placed.frame.x
      y = placed.frame.y
      width = placed.frame.width
      height = placed.frame.height
    }
  }

  let version: Int = JSON.version
  let layout: String
  let screen: JSON.Size
  let content: JSON.Size
  let page: Int
  let pages: Int
  let tiles: [Entry]
  let bars: [BarEntry]?

  /// Creates the report.
  package init(_ scene: Scene) {
    layout = scene.layout.name
    screen = JSON.Size(scene.screen)
    content = JSON.Size(scene.contentSize)
    page = scene.page
    pages = scene.pageCount
    tiles = scene.tiles.map(Entry.init)
    bars = scene.geometry.bars.isEmpty ? nil : scene.geometry.bars.map(BarEntry.init)
  }

  /// The frames for a person.
  package var table: [String] {
    var title = "\(layout) on \(screen.width.text())x\(screen.height.text())"
    if content.height != screen.height { title += ", content \(content.width.text())x\(content.height.text())" }
    if pages > 1 { title += ", page \(page) of \(pages)" }
    return [title, ""] + rows(number: { $0.text() }, share: { $0.percentText() }).lines
  }

  /// The frames for a spreadsheet.
  package var csv: String { rows(number: { $0.text(decimals: 9) }, share: { $0.text(decimals: 9) }).csv }

  private func rows(number: (Double) -> String, share: (Double) -> String) -> Table {
    Table(
      headings: ["id", "name", "role", "x", "y", "width", "height", "crop"],
      rows: tiles.map { tile in
        [tile.id, tile.name, tile.role].map(Table.Field.text)
          + [tile.x, tile.y, tile.width, tile.height].map { .number(number($0)) } + [.number(share(tile.crop))]
      })
  }
}
