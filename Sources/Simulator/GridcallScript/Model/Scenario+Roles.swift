import CallSeating
import GridcallSimulation
import GridcallText

extension Scenario {
  /// Whether any line gives someone a role.
  var assignsRoles: Bool { steps.contains { $0.assignedRole != nil } }

  /// Each rule or `when` that names a role which no line has, and each `count` that the target cannot hold.
  package var roleProblems: [LineProblem] {
    let known = Set(steps.flatMap { $0.declaredRoles + [$0.assignedRole].compactMap { $0 } })
    let strangers = steps.lazy.compactMap { step in
      step.testedRoles.first { !known.contains($0) }.map {
        LineProblem(origin: step.origin, problem: .unknownRole($0, among: known))
      }
    }
    return Array(strangers.prefix(ScenarioReader.mostProblems)) + countProblems
  }

  /// A note for each role that someone is given, where the design has other roles and not that one.
  package var notesOnRoles: [String] {
    let declared = Set(steps.flatMap(\.declaredRoles))
    var seen = declared.union(steps.flatMap(\.testedRoles))
    return steps.compactMap { step in
      guard !declared.isEmpty, let role = step.assignedRole, seen.insert(role).inserted else { return nil }
      let hint = role.text.nearest(among: declared.map(\.text).sorted()).map {
        "; did you mean \($0.quotedForMessage)?"
      }
      let place = step.origin.place.map { " on " + $0 } ?? ""
      return "the design has no role \(role.text.quotedForMessage), so its holder\(place) is like anyone else"
        + (hint ?? "")
    }
  }

  /// A base's count may reach beyond a smaller target, as long as its least fits.
  private var countProblems: [LineProblem] {
    let parts = DesignPart.inForce(after: steps.prefix { $0.time == 0 })
    guard let most = settingsAtStart.target.people?.upperBound else { return [] }

    var least = 0
    for part in parts {
      guard case .role(let name, .count(let count)?)? = part.setting?.form else { continue }

      least += count.lowerBound
      let isOwn = part.step.origin.base == nil
      guard least > most || (isOwn && count.upperBound > most) else { continue }
      let others = count.upperBound > most ? "" : ", with the roles before it,"
      let cause =
        "count=\(part.setting?.valueText ?? "") of \(name.text)\(others) is more than the target's \(most.counting("person", "people"))"
      let target = parts.first { $0.key == TargetReader.peopleKey }
      return [LineProblem(origin: (isOwn ? part : target ?? part).step.origin, problem: Problem(cause))]
    }
    return []
  }
}

extension Step {
  /// The roles that the step's rule or `when` is about.
  fileprivate var testedRoles: [RoleName] {
    let quantities =
      rule?.conditions.map(\.quantity) ?? settings.flatMap { $0.when?.conditions ?? [] }.map { .ofDesign($0.quantity) }
    let counted: [RoleName] = quantities.compactMap { if case .ofDesign(.role(let name)) = $0 { name } else { nil } }
    guard case .role(let name)? = rule?.claim.tile.flatMap(Rule.Part.init) else { return counted }
    return counted + [name]
  }

  fileprivate var declaredRoles: [RoleName] { settings.flatMap { $0.when?.settings ?? [$0] }.compactMap(\.role) }

  fileprivate var assignedRole: RoleName? {
    switch action {
    case .command(.join(let arrival)): arrival.role?.role
    case .command(.fact(.role, _, let value)): value.role
    default: nil
    }
  }
}

extension Problem {
  fileprivate static func unknownRole(_ name: RoleName, among known: Set<RoleName>) -> Problem {
    let ids = Rule.Part.fixed.map(\.id) + known.map { "/" + $0.text }.sorted()
    let hint = ("/" + name.text).nearest(among: ids).map { "did you mean \($0.quotedForMessage)?" }
    return Problem(
      "no role \(("/" + name.text).quotedForMessage); "
        + (hint ?? "choose from \(ids.joined(separator: ", ")), or add the line role \(name.text)"))
  }
}
