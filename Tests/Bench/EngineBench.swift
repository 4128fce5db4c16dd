import CallLayout
import GridcallRig

private struct Caption: WaterfallMeasurer {
  func captionHeight(of item: LayoutItem, width: Double) -> Double { 25 }
}

private func mixedItems(_ count: Int) -> [LayoutItem] {
  var dice = Dice(seed: count)
  let shapes: [StreamShape] = [.landscape, .landscape, .portrait, StreamShape(width: 4, height: 3)]
  return (0..<count).map { _ in LayoutItem(shape: dice.pick(shapes)) }
}

/// The microseconds for a whole `prepare`, index included. The width differs each time, so nothing comes from the cache.
private func prepareTime(_ layout: some TileLayout, _ items: [LayoutItem]) -> Double {
  var engine = LayoutEngine()
  let batch = max(3, 50_000 / items.count)
  return 1e6
    * time(batch: batch) {
      engine.prepare(layout, items: items, screen: LayoutSize(width: 1280 + Double($0 % 2), height: 720))
    }
}

func benchEngine() {
  let counts = [25, 1000, 10_000]
  let names = ["multiparty", "waterfall", "photo-wall", "gallery of one shape"]
  // A shared machine is slow for seconds at a time, so each figure is taken in several passes, well apart.
  let passes = (0..<12).map { _ in
    counts.map { count in
      let (same, mixed) = (Array(repeating: LayoutItem(), count: count), mixedItems(count))
      return [
        prepareTime(MultipartyLayout(), same), prepareTime(WaterfallLayout(measurer: Caption()), mixed),
        prepareTime(PhotoWallLayout(), mixed), prepareTime(GalleryLayout(), same),
      ]
    }
  }
  for (row, count) in counts.enumerated() {
    for (column, name) in names.enumerated() {
      Figures.report("\(name), \(count) tiles", passes.map { $0[row][column] }.min() ?? 0, "µs")
    }
  }
  Figures.report("mixed grid, 25 tiles", prepareTime(EvenGridLayout(gap: 4), mixedItems(25)), "µs")
  Figures.report("mixed gallery, 25 tiles", prepareTime(GalleryLayout(), mixedItems(25)), "µs")
  Figures.report(
    "mixed gallery, 10000 tiles", prepareTime(GalleryLayout(), mixedItems(10_000)) / 1000, "ms")

  for (count, flow) in [(25, GalleryLayout.Flow.rows), (25, .auto), (64, .rows)] {
    let (layout, items) = (GalleryLayout(gap: 4, flow: flow, stacks: true), mixedItems(count))
    let cost = time(batch: 20) { _ = layout.arrange(items, in: LayoutSize(width: 1280 + Double($0 % 2), height: 720)) }
    Figures.report("stacked gallery, \(count) tiles, flow \(flow)", 1e6 * cost, "µs")
  }

  let queries = [100, 10_000].map { count in
    var engine = LayoutEngine()
    engine.prepare(
      WaterfallLayout(measurer: Caption()), items: mixedItems(count), screen: LayoutSize(width: 390, height: 844))
    let range = engine.contentSize.height * 0.9 - 844
    return time(batch: 20_000) { index in
      let rect = LayoutRect(x: 0, y: range * Double(index * 37 % 1000) / 1000, width: 390, height: 844)
      precondition(!engine.tiles(in: rect).isEmpty)
    }
  }
  Figures.report("query of one screen, waterfall of 100", queries[0] * 1e6, "µs")
  Figures.report("query of one screen, waterfall of 10000", queries[1] * 1e6, "µs", atMost: 2e6 * queries[0])
}
