import CGridcallSystem
import Dispatch

/// Spreads work over the processor's cores.
package enum Cores {
  /// How many there are.
  package static var count: Int { max(1, sys_core_count()) }

  /// The result for each number, in order. The work is called on several threads at once, and must change nothing that
  /// its calls share.
  package static func map<Result>(_ numbers: Range<Int>, _ work: @escaping (Int) -> Result) -> [Result] {
    Array(unsafeUninitializedCapacity: numbers.count) { buffer, count in
      nonisolated(unsafe) let results = buffer
      nonisolated(unsafe) let work = work
      DispatchQueue.concurrentPerform(iterations: numbers.count) {
        results.initializeElement(at: $0, to: work(numbers.lowerBound + $0))
      }
      count = numbers.count
    }
  }
}
