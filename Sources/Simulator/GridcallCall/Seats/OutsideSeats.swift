import CallLayout
import CallSeating
import GridcallSimulation

/// The seats of a team's own layout that seats people itself: a program of version 2, or a real page.
///
/// Its memory is in here too, so it goes back in time with the call.
protocol OutsideSeats: SeatSource {
  /// What it last answered.
  var last: LastAnswer { get set }
  /// Whether it seats people. A program of version 1 leaves that to the library, and so does one that has failed.
  var ownsSeats: Bool { get }

  /// Whether it must be asked although the session has logged nothing.
  var hasNews: Bool { get }

  /// Hears of an event that the grid is about to be given.
  mutating func note(_ event: CallEvent<String>, before grid: CallGrid<String>, in session: Session)
  /// Hears who the dominant speaker is.
  mutating func note(speaker: String?)
  mutating func ask(about call: CallSnapshot, isWake: Bool)
  /// Stops it for a fault that shows only once the call is over.
  func finish()
}

extension OutsideSeats {
  var wake: Int? { last.wake }

  func page(in seating: Seating) -> Int { last.wantedPage }

  func stage(in seating: Seating) -> [StreamKey] {
    last.shown?.tiles.filter { $0.role == .stage }.compactMap(\.stream) ?? []
  }

  func seated(in seating: Seating) -> [StreamKey] {
    let design = seating.designInForce
    let meant = last.call?.streams.filter { stream in
      guard stream.further == nil else { return true }
      guard !stream.person.isPublisher else { return design.selfView != .hide }
      return design.cameraOff != .hide || stream.person.isCameraOn || stream.person.facts[.pinned].isOn
    }
    return meant?.compactMap(\.item.stream) ?? []
  }

  func reason(for stream: StreamKey, in seating: Seating) -> SeatReason? { nil }

  func pageLayout(in seating: inout Seating) -> PageLayout {
    guard var page = last.shown else { return LibrarySeats().pageLayout(in: &seating) }
    page.showSubjects(of: seating.roster)
    return page
  }

  func countPages(in seating: inout Seating) -> Int { last.pages }

}
