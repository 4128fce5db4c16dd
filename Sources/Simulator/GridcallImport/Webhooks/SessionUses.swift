/// A Vonage session may be used again and again. Each use is a call, named `SESSION#1`, `SESSION#2` and so on.
enum SessionUses {
  /// The session and the number in what `--call` was given.
  static func parts(of call: String?) -> (session: String?, use: Int?) {
    guard let call, let mark = call.lastIndex(of: "#"), let use = Int(call[mark...].dropFirst()) else {
      return (call, nil)
    }
    return (String(call[..<mark]), use)
  }

  /// The events of each use, in the order of the file. There is at least one use.
  ///
  /// The next begins with the first thing that is created after `sessionDestroyed`, since other endings may come late.
  static func split(_ entries: [WebhookLog.Entry]) -> [[WebhookLog.Entry]] {
    var starts: [Int] = []
    var end: Int?
    for entry in entries.sorted(by: { $0.time < $1.time }) {
      if entry.event.event == "sessionDestroyed" { end = entry.time }
      guard let ended = end, entry.time > ended, entry.event.event.hasSuffix("Created") else { continue }
      starts.append(entry.time)
      end = nil
    }

    var uses = [[WebhookLog.Entry]](repeating: [], count: starts.count + 1)
    for entry in entries { uses[starts.indices.partitionPoint { starts[$0] > entry.time }].append(entry) }
    return uses
  }
}
