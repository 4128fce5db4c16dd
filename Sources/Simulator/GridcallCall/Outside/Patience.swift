/// How long a team's own layout is waited for, in milliseconds.
package enum Patience {
  /// A program may have to be compiled first, and a page to be built by its server.
  package static let toStart: Int = 30_000
  /// Any later answer.
  package static let toAnswer: Int = 5000
}
