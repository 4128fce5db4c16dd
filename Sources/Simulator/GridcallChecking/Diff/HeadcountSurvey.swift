import CallLayout
import CallSeating
import GridcallCall
import GridcallSimulation
import GridcallText

/// Compares two designs on one screen at each head count, with nothing going on and on each occasion.
package struct HeadcountSurvey {
  /// The head counts at which an occasion, or none, makes the screens differ in the same ways.
  private struct Group {
    let occasion: Int?
    let ways: Set<ScreenDifference.Way>
    var counts: [Int]
    /// A call for the first of them that has a few people.
    var moves: [Move]
  }

  /// Each head count up to this is tried on every occasion; larger ones, only where a design changes.
  private static let mostOnOccasions: Int = 16
  private static let mostOneByOne: Int = 100

  /// The cases, with nothing going on first.
  let cases: [DiffCase]
  /// Every way in which the screens differed.
  let ways: Set<ScreenDifference.Way>
  /// How many pairs of screens were compared.
  let count: Int

  init(from start: Lockstep, most: Int, edges: Set<Int>, occasions: [Occasion]) {
    var groups: [Group] = []
    var tried: [Int] = []
    var triedOnOccasions: [Int] = []
    var pair = start
    for people in 1...most {
      if people > 1 { pair.make(pair.new.nextJoin) }
      let isEdge = edges.contains(people) || people == most
      guard people <= Self.mostOneByOne || isEdge else { continue }
      tried.append(people)
      var seen = Self.note(&pair, people: people, occasion: nil, known: [], in: &groups)
      guard people > 1, people <= Self.mostOnOccasions || isEdge else { continue }
      triedOnOccasions.append(people)
      for (index, occasion) in occasions.enumerated() {
        var other = pair
        for move in occasion.moves(in: pair.new.call) { other.make(move) }
        // What differs at some head counts with nothing going on is no news when it does on an occasion.
        seen.formUnion(groups.filter { $0.occasion == nil }.flatMap(\.ways))
        seen.formUnion(Self.note(&other, people: people, occasion: index, known: seen, in: &groups))
      }
    }

    ways = Set(groups.flatMap(\.ways))
    count = tried.count + triedOnOccasions.count * occasions.count
    var told: Set<ScreenDifference.Way> = []
    cases = groups.sorted { $0.occasion ?? -1 < $1.occasion ?? -1 }.compactMap { group in
      defer { told.formUnion(group.ways) }
      guard group.occasion == nil || !group.ways.isSubset(of: told) else { return nil }
      let counts = Self.text(of: group.counts, among: group.occasion == nil ? tried : triedOnOccasions)
      return DiffCase(
        group.moves, from: start, place: counts + (group.occasion.map { ", " + occasions[$0].phrase } ?? ""))
    }
  }

  private static func note(
    _ pair: inout Lockstep, people: Int, occasion: Int?, known: Set<ScreenDifference.Way>, in groups: inout [Group]
  ) -> Set<ScreenDifference.Way> {
    guard var ways = pair.difference()?.ways else { return [] }
    // Steady seats go to whoever is nearest, so other spacing soon means other seats.
    if ways == [.seats], groups.contains(where: { $0.ways == [.spacing] }) { ways = [.spacing] }
    guard !ways.isSubset(of: known) else { return [] }
    if let index = groups.firstIndex(where: { $0.occasion == occasion && $0.ways == ways }) {
      if groups[index].counts.allSatisfy({ $0 < 4 }), people <= 6 { groups[index].moves = pair.moves }
      groups[index].counts.append(people)
    } else {
      groups.append(Group(occasion: occasion, ways: ways, counts: [people], moves: pair.moves))
    }
    return ways
  }

  /// Such as "2 and 7 to 9 people".
  private static func text(of counts: [Int], among tried: [Int]) -> String {
    guard counts != [1] else { return "alone" }
    let stretches = tried.split { !counts.contains($0) }.map { stretch in
      [stretch.first, stretch.count > 1 ? stretch.last : nil].compactMap { $0?.groupedText }.joined(separator: " to ")
    }
    return stretches.listed + " people"
  }
}
