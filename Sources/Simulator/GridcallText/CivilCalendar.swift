import CGridcallText

/// The Gregorian calendar, in UTC.
package enum CivilCalendar {
  /// The seconds from the start of 1970 to a day's start; nil if there is no such day.
  package static func startOfDay(year: Int, month: Int, day: Int) -> Int? {
    guard (1..<10_000).contains(year), (1...12).contains(month), (1...31).contains(day) else { return nil }

    let seconds = start_of_day(Int32(year), Int32(month), Int32(day))
    return seconds == .min ? nil : Int(seconds)
  }
}
