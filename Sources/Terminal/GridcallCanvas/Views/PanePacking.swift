import CallLayout

/// Sets screens side by side at one scale, so that a phone never looks larger than a laptop.
struct PanePacking {
  /// The cells that a pane's frame takes, across and down.
  private static let frame: Int = 2
  /// Halving the range of scales this often finds the largest to well within a cell.
  private static let halvings: Int = 24

  /// Panes that lie one above the other.
  private struct Stack {
    var panes: [Int]
    var width: Int
    var height: Int
  }

  let screens: [LayoutSize]
  let area: CellRect
  /// The proportions of a cell.
  let cell: LayoutSize

  /// The cells of each pane, with its frame. Where even the frames do not fit, they are empty.
  var cells: [CellRect] {
    var best = screens.map { _ in CellRect(width: 0, height: 0) }
    var (fitting, tooLarge) = (0.0, Double(area.width) * cell.width / (screens.map(\.width).max() ?? 1))
    for _ in 0..<Self.halvings {
      let scale = (fitting + tooLarge) / 2
      guard let cells = inStacks(at: scale) ?? inRows(at: scale) else {
        tooLarge = scale
        continue
      }
      (best, fitting) = (cells, scale)
    }
    return best
  }

  private func sizes(at scale: Double) -> [CellRect] {
    screens.map {
      CellRect(
        width: max(1, Projection.edge($0.width * scale / cell.width)) + Self.frame,
        height: max(1, Projection.edge($0.height * scale / cell.height)) + Self.frame)
    }
  }

  private func inStacks(at scale: Double) -> [CellRect]? { Self.stack(sizes(at: scale), in: area, spacing: 1) }

  /// Rows are stacks that lie on their side.
  private func inRows(at scale: Double) -> [CellRect]? {
    Self.stack(sizes(at: scale).map(\.transposed), in: area.transposed, spacing: 0)?.map(\.transposed)
  }

  /// Puts each pane, the tallest first, on the stack that it widens least. Returns nil if they do not all fit.
  private static func stack(_ sizes: [CellRect], in area: CellRect, spacing: Int) -> [CellRect]? {
    var stacks: [Stack] = []
    for pane in sizes.indices.sorted(by: { sizes[$0].height > sizes[$1].height }) {
      let size = sizes[pane]
      guard size.height <= area.height else { return nil }

      let withRoom = stacks.indices.filter { stacks[$0].height + size.height <= area.height }
      guard let index = withRoom.max(by: { stacks[$0].width < stacks[$1].width }) else {
        stacks.append(Stack(panes: [pane], width: size.width, height: size.height))
        continue
      }
      stacks[index].panes.append(pane)
      stacks[index].width = max(stacks[index].width, size.width)
      stacks[index].height += size.height
    }

    let width = stacks.reduce(-spacing) { $0 + $1.width + spacing }
    guard width <= area.width else { return nil }

    var cells = sizes
    var left = area.left + (area.width - width) / 2
    let height = stacks.map(\.height).max() ?? 0
    for stack in stacks.sorted(by: { $0.panes.min() ?? 0 < $1.panes.min() ?? 0 }) {
      var top = area.top + (area.height - height) / 2
      for pane in stack.panes.sorted() {
        let size = sizes[pane]
        cells[pane] = CellRect(left: left, top: top, width: size.width, height: size.height)
        top += size.height
      }
      left += stack.width + spacing
    }
    return cells
  }
}

extension CellRect {
  fileprivate var transposed: CellRect { CellRect(left: top, top: left, right: bottom, bottom: right) }
}
