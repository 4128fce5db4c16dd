/// Gives each of `count` people one of as many seats, at the least total cost. It returns the person in each seat.
///
/// This is the Hungarian method: people are added one at a time, each along the cheapest chain of others moving on.
func cheapestAssignment(count: Int, cost: (_ person: Int, _ seat: Int) -> Double) -> [Int] {
  let costs = (0..<count * count).map { cost($0 / count, $0 % count) }
  // The seat numbered `count` is where each newcomer stands.
  var holder: [Int] = Array(repeating: -1, count: count + 1)
  var allowance: [Double] = Array(repeating: 0, count: count)
  var price: [Double] = Array(repeating: 0, count: count + 1)
  var search = Array(repeating: (slack: 0.0, from: 0, isReached: false), count: count + 1)

  for newcomer in 0..<count {
    for seat in search.indices { search[seat] = (.infinity, count, false) }
    holder[count] = newcomer
    var seat = count
    while holder[seat] >= 0 {
      search[seat].isReached = true
      let person = holder[seat]
      var next = -1
      for other in 0..<count where !search[other].isReached {
        let slack = costs[person * count + other] - allowance[person] - price[other]
        if slack < search[other].slack { search[other] = (slack, seat, false) }
        if next < 0 || search[other].slack < search[next].slack { next = other }
      }

      let step = search[next].slack
      for other in search.indices {
        if search[other].isReached {
          allowance[holder[other]] += step
          price[other] -= step
        } else {
          search[other].slack -= step
        }
      }
      seat = next
    }
    while seat != count {
      holder[seat] = holder[search[seat].from]
      seat = search[seat].from
    }
  }
  return holder.dropLast()
}
