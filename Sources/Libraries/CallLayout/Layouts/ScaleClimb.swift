/// Finds the plan with the largest scale above `floor`, given a way to find one that fits at a trial scale.
///
/// A plan fits up to a scale that is known exactly, so the search climbs from one such scale to the next and ends on
/// the optimum itself.
func climb<Plan>(
  from floor: Double, count: Int, screen: LayoutSize, attempt: (Double) -> (plan: Plan, scale: Double)?
) -> Plan? {
  var best: Plan?
  var low = floor
  // The pictures cannot cover more than the screen.
  var high = (screen.area / Double(count)).squareRoot() * (1 + 4 * .tolerance)
  var isProbing = floor > 0
  let smallest = high * .tolerance

  while high > low * (1 + 2 * .tolerance), high > smallest {
    // A probe just above the best so far ends the search if it fails; bisecting in between bounds the steps.
    let trial = isProbing ? low * (1 + .tolerance) : (low + high) / 2
    if let (plan, scale) = attempt(trial) {
      best = plan
      low = max(trial, scale)
      isProbing.toggle()
    } else {
      high = trial
      isProbing = low > 0 && !isProbing
    }
  }
  return best
}
