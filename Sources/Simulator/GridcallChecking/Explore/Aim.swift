import CallLayout
import CallSeating
import GridcallScript
import GridcallSimulation
import GridcallText

/// What a call must be like for a rule to apply.
struct Aim: Hashable {
  /// What a claim is about, and a call may lack.
  enum Need: Hashable {
    case othersShare, speaker, stage, pin, othersHand
    /// Someone else who has a role.
    case holder(RoleName)
    /// A subject in view, or in the picture of a tile that a rule names.
    case subject(of: String?)
    /// A share or a further camera of your own, by its tile's id.
    case ownStream(String)
  }

  /// Where no target limits the head count, so many join at most to fill pages or to be pinned.
  private static let mostExtras: Int = 120

  /// The most people that may join to meet it.
  let mostPeople: Int
  private(set) var needs: [Need] = []
  private let conditions: [RuleCondition]

  init(of rule: Rule, in scope: Scope) {
    let least = scope.people.map { [RuleCondition(.ofDesign(.people), .atLeast, Double($0.lowerBound))] } ?? []
    conditions = rule.conditions + least.filter { $0.value > 1 }
    let people = Self.bounds(of: .ofDesign(.people), under: conditions)
    let limit = scope.people?.upperBound ?? min(Limits.participants, max(Self.mostExtras, people.least))
    mostPeople = min(limit, people.most)

    let (tile, measure) = (rule.claim.tile, rule.claim.measure)
    switch tile.flatMap(Rule.Part.init) {
    case .share: needs.append(.othersShare)
    case .speaker: needs.append(.speaker)
    case .stage: needs.append(.stage)
    case .pinned: needs.append(.pin)
    case .hand: needs.append(.othersHand)
    case .role(let name): needs.append(.holder(name))
    case nil: if let tile, tile.contains("/") { needs.append(.ownStream(tile)) }
    }
    if measure == .speakerHidden || measure == .speakerShown { needs.append(.speaker) }
    if measure == .stageChanges { needs.append(.stage) }
    if measure == .cut { needs.append(.subject(of: tile)) }
  }

  /// Whether every call meets it.
  var isTrivial: Bool { conditions.isEmpty && needs.isEmpty }

  /// Whether its conditions can all hold at once.
  var isPossible: Bool { conditions.allSatisfy { bounds(of: $0.quantity).least <= bounds(of: $0.quantity).most } }

  /// How many joins, pins and the like it may take, starting from nothing.
  var stepCount: Int {
    let counted: [RuleCondition.Quantity] =
      [.ofDesign(.shares), .ofDesign(.pins), .ofDesign(.hands), .wholes, .subjects, .staged]
      + roles.map { .ofDesign(.role($0)) }
    return mostPeople + counted.reduce(0) { $0 + min(bounds(of: $1).least, Limits.streams) }
  }

  /// The roles that its conditions count.
  var roles: [RoleName] {
    conditions.compactMap { if case .ofDesign(.role(let name)) = $0.quantity { name } else { nil } }
  }

  /// The whole numbers that a quantity may have.
  func bounds(of quantity: RuleCondition.Quantity) -> (least: Int, most: Int) {
    Self.bounds(of: quantity, under: conditions)
  }

  /// Whether a screen meets its conditions.
  func allows(_ screen: LayoutSize) -> Bool {
    conditions.allSatisfy { condition in
      switch condition.quantity {
      case .ofDesign(.width): condition.comparison.holds(screen.width, condition.value)
      case .ofDesign(.height): condition.comparison.holds(screen.height, condition.value)
      default: true
      }
    }
  }

  /// The screen that meets its conditions and is most like another.
  func screen(nearest screen: LayoutSize) -> LayoutSize {
    func side(_ length: Double, _ quantity: Design.Quantity) -> Double {
      let (least, most) = bounds(of: .ofDesign(quantity))
      return max(1, Double(least), min(length, Double(most)))
    }
    return LayoutSize(width: side(screen.width, .width), height: side(screen.height, .height))
  }

  /// Why no call of a scope on some screens can meet it, where that is plain beforehand.
  func obstacle(in scope: Scope, on screens: [LayoutSize], casting cast: [CastRole]) -> String? {
    if let least = scope.people?.lowerBound, bounds(of: .ofDesign(.people)).most < least {
      return "the target starts at \(least.counting("person", "people"))"
    }
    guard isPossible else { return "its conditions cannot all hold at once" }
    if bounds(of: .ofDesign(.people)).least > mostPeople {
      return "the search ends at \(mostPeople.counting("person", "people"))"
    }
    for role in cast {
      let least = max(bounds(of: .ofDesign(.role(role.name))).least, needs.contains(.holder(role.name)) ? 1 : 0)
      if least > role.count.upperBound { return "the count of \(role.name.text) ends at \(role.count.upperBound)" }
    }
    if let kind = kinds.first(where: scope.without.contains) { return "the target is without \(kind.name)" }

    let turned = scope.without.contains(.rotation) ? [] : screens.map(\.transposed)
    return scope.allowsAnyScreen || (screens + turned).contains(where: allows)
      ? nil : "no screen of the search has such a size"
  }

  /// The kinds of event that it takes.
  private var kinds: [EventKind] {
    let counted: [(RuleCondition.Quantity, EventKind)] = [
      (.ofDesign(.shares), .share), (.ofDesign(.pins), .fact(.pinned)), (.wholes, .fact(.whole)),
      (.subjects, .fact(.subject)), (.ofDesign(.hands), .fact(.hand)),
    ]
    var kinds = counted.filter { bounds(of: $0.0).least > 0 }.map(\.1)
    if bounds(of: .page).least > 1 || bounds(of: .turns).least > 0 { kinds.append(.page) }
    for need in needs {
      switch need {
      case .othersShare: kinds.append(.share)
      case .speaker: kinds.append(.speech)
      case .subject: kinds.append(.fact(.subject))
      case .ownStream(let id): kinds.append(TileID(id).name == nil ? .share : .furtherStream)
      case .pin: kinds.append(.fact(.pinned))
      case .othersHand: kinds.append(.fact(.hand))
      case .stage, .holder: break
      }
    }
    return kinds
  }

  private static func bounds(of quantity: RuleCondition.Quantity, under conditions: [RuleCondition]) -> (
    least: Int, most: Int
  ) {
    var (least, most) = (0, Int.max)
    for condition in conditions where condition.quantity == quantity {
      let (below, above) = (Int(condition.value.rounded(.down)), Int(condition.value.rounded(.up)))
      switch condition.comparison {
      case .less: most = min(most, above - 1)
      case .atMost: most = min(most, below)
      case .equal: (least, most) = (max(least, below), min(most, above))
      case .atLeast: least = max(least, above)
      case .greater: least = max(least, below + 1)
      }
    }
    return (least, most)
  }
}
