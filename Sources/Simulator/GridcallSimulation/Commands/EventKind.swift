import CallSeating

/// A kind of thing that happens in a generated call.
package enum EventKind: Hashable, Sendable {
  case join, leave, speech, share, camera, turn
  case fact(Fact)
  case network, page, rotation, furtherStream, viewer, rank, move, serverChoice, failure, longWords, putAway

  /// Every kind.
  package static let all: [EventKind] =
    [.join, .leave, .speech, .share, .camera, .turn] + Fact.allCases.map(EventKind.fact)
    + [
      .network, .page, .rotation, .furtherStream, .viewer, .rank, .move, .serverChoice, .failure, .longWords, .putAway,
    ]
}
