import CGridcallSystem

/// Spreads work over the processor's cores.
package enum Cores {
  /// How many there are.
  package static var count: Int { max(1, sys_core_count()) }

  /// The result for each number, in order. The work is called on several threads at once, and must change nothing that
  /// its calls share.
  package static func map<Result>(_ numbers: Range<Int>, _ work: @escaping (Int) -> Result) -> [Result] {
    Array(unsafeUninitializedCapacity: numbers.count) { buffer, count in
      let results = buffer
      let job = Job { results.initializeElement(at: $0, to: work(numbers.lowerBound + $0)) }
      withExtendedLifetime(job) {
        sys_on_all_cores(numbers.count, Unmanaged.passUnretained(job).toOpaque()) { job, index in
          if let job { Unmanaged<Job>.fromOpaque(job).takeUnretainedValue().run(index) }
        }
      }
      count = numbers.count
    }
  }
}

private final class Job {
  let run: (Int) -> Void

  init(_ run: @escaping (Int) -> Void) { self.run = run }
}
