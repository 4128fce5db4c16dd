import CallLayout

/// What one file tells of one call. Times are milliseconds on the file's own clock.
struct Record {
  /// What a file's times count from.
  enum Clock {
    /// The start of a recording.
    case recording
    /// Dates and times of day, in a zone that is not named.
    case wall
    /// The start of 1970, in UTC.
    case epoch
  }

  let format: ImportFormat
  /// What the file was found to be, where that says more than its format.
  var title: String?
  var people: [Attendee] = []
  /// The times of the first and the last event. A recording starts at 0.
  var extent: ClosedRange<Int> = 0...0
  /// When a recording starts, if its times are those of the day.
  var timeOfDay: Int?
  /// How much was read, in words.
  var amount: String = ""
  var notes: Notes = Notes()
}

/// One person in a record. The ranges may overlap, and come in any order.
struct Attendee {
  /// As the file has it, so it may be empty or an address.
  var name: String
  /// Every name that they went by, for finding them in another file.
  var allNames: Set<String> = []
  /// Whether the name may be spoken words. It is then good for finding them in another file, and is never written.
  var isNameDoubtful: Bool = false
  /// False for an agent or a viewer.
  var hasTile: Bool = true
  var visits: [Range<Int>] = []
  var speech: [Range<Int>] = []
  var shares: [Range<Int>] = []
  var mutes: [Range<Int>] = []
  /// When their camera was on; nil where the record cannot tell.
  var camera: [Range<Int>]?
  var shapes: [(time: Int, shape: StreamShape, isShare: Bool)] = []

  /// The name that may be written, if any is left.
  var shownName: String? { isNameDoubtful ? nil : PersonName(text: name).shown }

  /// Takes in what another record tells of the same person.
  mutating func absorb(_ other: Attendee) {
    isNameDoubtful = isNameDoubtful && other.isNameDoubtful
    visits += other.visits
    speech += other.speech
    shares += other.shares
    mutes += other.mutes
    shapes += other.shapes
    if let more = other.camera { camera = (camera ?? []) + more }
  }

  /// The same person on a clock that reads so much more. What was so from the beginning starts at `start`.
  func shifted(by shift: Int, start: Int) -> Attendee {
    func moved(_ ranges: [Range<Int>]) -> [Range<Int>] {
      ranges.map { range in
        let end = range.upperBound == Spans.never ? Spans.never : max(start, range.upperBound + shift)
        return min(end, max(start, range.lowerBound + shift))..<end
      }
    }
    return Attendee(
      name: name, allNames: allNames, isNameDoubtful: isNameDoubtful, hasTile: hasTile, visits: moved(visits),
      speech: moved(speech),
      shares: moved(shares),
      mutes: moved(mutes),
      camera: camera.map(moved), shapes: shapes.map { ($0.time + shift, $0.shape, $0.isShare) })
  }
}

/// The people of a record in the order in which they are first named, each under a key.
struct Cast {
  private(set) var people: [Attendee] = []
  private var positions: [String: Int] = [:]

  subscript(key: String, name name: String) -> Attendee {
    mutating get { people[position(of: key, name: name)] }
    _modify {
      let position = position(of: key, name: name)
      yield &people[position]
    }
  }

  private mutating func position(of key: String, name: String) -> Int {
    if let position = positions[key] { return position }
    positions[key] = people.count
    people.append(Attendee(name: name))
    return people.count - 1
  }
}
