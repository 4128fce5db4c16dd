import CallLayout

/// Gives shapes to people who join without one.
package enum ShapeDeal: Equatable, Sendable {
  /// The listed shapes in turn, from the publisher on.
  case inTurn([StreamShape])
  /// A seeded mix of laptops, upright phones and older webcams.
  case mixed

  /// The shape of the person who arrived in the given place; the publisher's is 0.
  package func shape(arrival: Int, seed: Int) -> StreamShape {
    if case .inTurn(let shapes) = self { return shapes.isEmpty ? .landscape : shapes[arrival % shapes.count] }

    // Shuffling six at a time keeps even a small call mixed.
    var random = SeededRandom(seed: seed, purpose: "shapes \(arrival / 6)")
    var hand: [StreamShape] = [
      .landscape, .landscape, .landscape, .portrait, .portrait, StreamShape(width: 4, height: 3),
    ]
    for index in hand.indices { hand.swapAt(index, random.int(index...hand.count - 1)) }
    return hand[arrival % hand.count]
  }
}
