import CallLayout
import CallScript
import CallStage

/// Lets people join one by one, on each screen and with each layout, and measures as it goes.
struct Sweep {
  let setup: CallSetup
  /// In rising order.
  let counts: [Int]
  let screens: [Setting]
  let layouts: [Setting]
  let cliff: Double

  var tileCount: Int { counts.reduce(0, +) * screens.count * layouts.count }

  func run(draws: Bool) throws -> SweepReport {
    var progress: Progress = Progress("sweeping", total: counts.count * screens.count * layouts.count)
    defer { progress.erase() }

    var done: Int = 0
    let series: [[[SweepReport.Row]]] = try screens.map { screen in
      try layouts.map { layout in
        var stage: Stage = setup.stage()
        var meter: Meter = Meter()
        try stage.apply(.set(setup.settings + [screen, layout]))
        return try counts.map { count in
          progress.show(done: done)
          done += 1
          return try row(count: count, stage: &stage, meter: &meter, draws: draws)
        }
      }
    }
    return SweepReport(cliff: cliff, series: series)
  }

  /// Measures one person short of the count too, so that a cliff is found wherever the counts begin or skip.
  private func row(count: Int, stage: inout Stage, meter: inout Meter, draws: Bool) throws -> SweepReport.Row {
    var before: Double = 0
    if count > 1 {
      while stage.session.participants.count < count - 1 { try stage.apply(.join(Arrival(id: stage.nextID))) }
      meter.observe(stage.scene())
      before = meter.value(of: .smallest, in: stage.scene())
      try stage.apply(.join(Arrival(id: stage.nextID)))
    }

    let scene: Scene = try stage.checkedScene()
    meter.observe(scene)
    let readings: Readings = Readings(scene, meter: meter)
    let drop: Double = before > 0 ? max(0, 1 - readings[.smallest] / before) : 0
    return SweepReport.Row(
      screen: scene.screen.screenText, width: scene.screen.width, height: scene.screen.height,
      layout: scene.settings.layout.rawValue,
      participants: count, measures: readings, drop: drop, cliff: drop > 1e-9 && drop >= cliff - 1e-9,
      drawing: draws ? ContactSheet.thumbnail(of: scene) : nil)
  }
}
