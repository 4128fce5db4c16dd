import CallLayout
import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// Lets people join a design's call one by one, and keeps the moments that matter.
package struct DesignMoments {
  /// What must stay the same on a screen for one head count to stand for the next.
  private struct Arrangement: Equatable {
    let layout: Design.Layout
    let columns: Int
    let rows: Int
    let staged: Int
    let isFull: Bool

    init(of scene: Scene) {
      layout = scene.layout
      let (across, down) = (scene.rows.max() ?? 0, scene.rows.count)
      // What scrolls gains rows all the time, and a strip grows along its stage. Neither is any different for it.
      (columns, rows) = layout.can(.scroll) ? (0, 0) : scene.stage.isEmpty ? (across, down) : (min(across, down), 0)
      staged = scene.stage.count
      isFull = scene.pageCount > 1 || scene.tiles.contains(where: \.isCount)
    }
  }

  /// Beyond this head count, only a `when` line makes a moment.
  private static let mostWatched: Int = 50
  /// The head count of a call that is shown for what happens in it, unless the target or a role asks for another.
  private static let usualPeople: Int = 6

  /// The call as it grows: alone, one to one, each head count that changes something, and the most.
  package private(set) var headcounts: [Moment] = []
  /// A share, a pin, cameras off, each role and the like.
  package private(set) var occasions: [Moment] = []

  /// Plays a design.
  ///
  /// - Parameters:
  ///   - designs: The design as a scenario without people, once for each screen.
  ///   - scope: The head counts, and what the app is without.
  ///   - progress: It is told each head count that has been played.
  /// - Throws: A step's refusal.
  package init(of designs: [Scenario], in scope: Scope, progress: (Int) -> Void = { _ in }) throws {
    var runs = try designs.map { try Run(Call(), playing: $0.withoutRules, isMeasured: false) }
    let people = scope.headcounts
    let all = Occasion.all(roles: runs[0].call.session.settings.roles, without: scope.without)
    var arrangements: [Arrangement] = []

    for count in 1...people.upperBound {
      let earlier = runs.map(\.call.situation)
      for index in runs.indices where count > 1 { _ = runs[index].make(runs[index].nextJoin) }
      let scenes = count <= Self.mostWatched ? Self.scenes(of: &runs) : []
      let changed = zip(scenes, arrangements).filter { Arrangement(of: $0) != $1 }.map { $0.0.screenText }
      arrangements = scenes.map { Arrangement(of: $0) }

      let crossed = Self.whensCrossed(runs, since: earlier, adding: nil)
      let crossesWhen = !crossed.isEmpty
      let isEnd = count <= 2 || count == people.lowerBound || count == people.upperBound
      if isEnd || (count > people.lowerBound && (crossesWhen || !changed.isEmpty)) {
        let notes =
          (crossesWhen ? ["Here the design's settings change: \(crossed.joined(separator: "; "))."] : [])
          + (changed.isEmpty ? [] : ["The tiles are arranged anew on \(changed.listed)."])
        headcounts.append(
          Moment(
            title: Self.title(count, most: people.upperBound), note: count <= 2 ? "" : notes.joined(separator: " "),
            scenes: Self.scenes(of: &runs)))
      }

      for occasion in all where count >= max(2, people.lowerBound) {
        let usual = min(people.upperBound, max(Self.usualPeople, people.lowerBound, occasion.people))
        let quantity: Design.Quantity? =
          occasion.kind == .share ? .shares : occasion.kind == .fact(.pinned) ? .pins : nil
        let isEdge =
          quantity != nil && !crossesWhen && count > 2
          && !Self.whensCrossed(runs, since: earlier, adding: quantity).isEmpty
        guard count == usual || isEdge || (count == people.upperBound && quantity == .shares) else { continue }
        occasions.append(Self.moment(of: occasion, in: runs, count: count))
      }
      progress(count)
    }
    occasions = all.flatMap { occasion in occasions.filter { $0.title == occasion.title } }
  }

  private static func title(_ count: Int, most: Int) -> String {
    count == 1
      ? "Alone" : count == 2 ? "One to one" : "\(count.groupedText) people" + (count == most ? ", the most" : "")
  }

  private static func scenes(of runs: inout [Run]) -> [Scene] { runs.indices.map { runs[$0].call.scene() } }

  private static func moment(of occasion: Occasion, in runs: [Run], count: Int) -> Moment {
    var runs = runs
    for index in runs.indices {
      for move in occasion.moves(in: runs[index].call) + [.wait(5000)] { _ = runs[index].make(move) }
    }
    return Moment(title: occasion.title, note: "\(count.groupedText) people", scenes: scenes(of: &runs))
  }

  /// The settings that the last join has put in force or ended, or would have if there were a share or a pin.
  private static func whensCrossed(_ runs: [Run], since earlier: [Situation], adding quantity: Design.Quantity?)
    -> [String]
  {
    var crossed: [String] = []
    for (run, situation) in zip(runs, earlier) {
      var (before, after) = (situation, run.call.situation)
      if let quantity { (before[quantity], after[quantity]) = (1, 1) }
      for when in run.call.session.settings.whens {
        let holds = when.conditions.allSatisfy { $0.holds(for: after) }
        guard holds != when.conditions.allSatisfy({ $0.holds(for: before) }) else { continue }
        let words = "\(Command.set(when.settings).text.quotedForMessage) \(holds ? "begins" : "ends")"
        if !crossed.contains(words) { crossed.append(words) }
      }
    }
    return crossed
  }
}
