extension Array {
  /// Builds the elements in order, without the capacity check that `map` and `append` pay for each one.
  @inline(__always)
  init(count: Int, element: (Int) -> Element) {
    self.init(unsafeUninitializedCapacity: count) { buffer, initialized in
      for index in 0..<count { buffer.initializeElement(at: index, to: element(index)) }
      initialized = count
    }
  }
}
