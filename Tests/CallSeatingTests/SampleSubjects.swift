import CallLayout

/// Someone at the left, someone at the right, and two people.
let sampleSubjects = [(0.05, 0.25), (0.7, 0.25), (0.1, 0.8)].map { LayoutRect(x: $0, y: 0.2, width: $1, height: 0.5) }
