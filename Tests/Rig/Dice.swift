/// A repeatable source of test inputs (xorshift64*).
package struct Dice: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) { state = UInt64(seed) &* 0x9E37_79B9_7F4A_7C15 | 1 }

  package mutating func next() -> UInt64 {
    state ^= state >> 12
    state ^= state << 25
    state ^= state >> 27
    return state &* 0x2545_F491_4F6C_DD1D
  }

  package mutating func int(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &self) }
  package mutating func length(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &self) }
  package mutating func pick<Option>(_ options: [Option]) -> Option { options[int(0...options.count - 1)] }
}
