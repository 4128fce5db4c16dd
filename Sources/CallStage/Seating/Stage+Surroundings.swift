import CallLayout

/// What the stage learns from outside rather than from commands, and so keeps when time is wound back.
extension Stage {
  /// Shows the call in a terminal of another size.
  package mutating func show(in viewport: Viewport?) {
    guard viewport != self.viewport else { return }
    self.viewport = viewport
    noteNewGeometry()
  }

  /// Gives every stream that plays one of these files the file's shape, now and when it joins later.
  package mutating func learn(mediaShapes shapes: [String: StreamShape]) {
    guard !shapes.isEmpty else { return }
    mediaShapes.merge(shapes) { _, new in new }
    for index in seats.indices where seats[index].followsMedia {
      if let shape = seats[index].media.flatMap({ shapes[$0] }) { seats[index].shape = shape }
    }
  }

  /// Goes back to an earlier state of the same call. The cache and the shapes of files carry over.
  package mutating func revert(to earlier: Stage) {
    let (engine, shapes): (LayoutEngine, [String: StreamShape]) = (engine, mediaShapes)
    self = earlier
    self.engine = engine
    learn(mediaShapes: shapes)
  }

  /// A copy that accepts and refuses the same commands, but lays nothing out and so never runs a provider.
  package var rehearsal: Stage {
    var copy: Stage = self
    copy.isRehearsal = true
    return copy
  }

  /// A copy to keep, without the cache's memory.
  package var snapshot: Stage {
    var copy: Stage = self
    (copy.engine, copy.mediaShapes) = (LayoutEngine(), [:])
    return copy
  }
}
