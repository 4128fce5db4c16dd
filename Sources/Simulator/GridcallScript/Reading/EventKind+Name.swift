import GridcallSimulation

extension EventKind {
  /// The kinds that an app may be without. Every call has joins and leaves.
  package static let optional: [EventKind] = all.filter { $0 != .join && $0 != .leave }

  /// The word for it after `without=`, and in a report.
  package var name: String {
    switch self {
    case .join: "joins"
    case .leave: "leaves"
    case .speech: "speech"
    case .share: "shares"
    case .camera: "cameras-off"
    case .turn: "turned-phones"
    case .fact(let fact): fact.syntax.plural
    case .network: "networks"
    case .page: "page-turns"
    case .rotation: "rotations"
    case .furtherStream: "further-streams"
    case .viewer: "viewers"
    case .rank: "ranks"
    case .move: "moves"
    case .serverChoice: "server-speakers"
    case .failure: "failures"
    case .longWords: "long-names"
    case .putAway: "put-away-shares"
    }
  }
}
