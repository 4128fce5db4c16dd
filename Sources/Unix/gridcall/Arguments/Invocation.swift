import GridcallProcess
import GridcallScript
import GridcallSimulation
import GridcallText

/// A command line, sorted into its subcommand, options and operands.
struct Invocation {
  static let version: String = "2.0.0"

  let subcommand: Subcommand
  private(set) var operands: [String] = []
  private var options: [(name: String, value: String)] = []

  init(arguments: ArraySlice<String>) throws(Problem) {
    var rest = arguments
    subcommand = try Self.takeSubcommand(from: &rest)

    while let argument = rest.popFirst() {
      if argument == "--" {
        operands += rest
        break
      }
      guard argument.hasPrefix("-"), argument != "-" else {
        operands.append(argument)
        continue
      }

      let (flag, attached) = Self.split(argument)
      let option = try option(named: flag)
      guard let placeholder = option.placeholder else {
        guard attached == nil else { throw Problem("\(flag) takes no value") }
        options.append((option.name, ""))
        continue
      }
      guard let value = attached ?? (rest.first?.hasPrefix("--") == false ? rest.popFirst() : nil) else {
        throw Problem("\(flag) needs a value: \(flag) \(placeholder)")
      }
      options.append((option.name, value))
    }
  }

  func run() throws -> ExitStatus {
    if has(.help) {
      try Console.print(lines: Help.lines(for: subcommand))
    } else if has(.version) {
      try Console.print("gridcall \(Self.version)\n")
    } else {
      try checkOperands()
      return try subcommand.run(self)
    }
    return .fine
  }

  var encodings: Encodings { Encodings(self) }

  func has(_ option: Option) -> Bool { value(of: option) != nil }

  /// The option's last value, as is usual when one is repeated.
  func value(of option: Option) -> String? { values(named: option.name).last }

  func values(named name: String) -> [String] { options.filter { $0.name == name }.map(\.value) }

  /// The option's value as read by `parse`, whose refusal is made to name the option.
  func value<Value>(of option: Option, _ parse: (String) throws(Problem) -> Value) throws(Problem) -> Value? {
    guard let text = value(of: option) else { return nil }
    do { return try parse(text) } catch { throw Problem("--\(option.name): \(error.message)") }
  }

  /// The values of a setting that takes a list, without repeats. Repeating the option adds to the list, and `all`
  /// stands for every choice.
  func list(of syntax: SettingSyntax) throws(Problem) -> [SettingChange]? {
    var settings: [SettingChange] = []
    for text in values(named: syntax.key).flatMap(Values.list).flatMap({
      $0.lowercased() == "all" ? syntax.choices : [$0]
    }) {
      do {
        let setting = try syntax.parse(text)
        if !settings.contains(setting) { settings.append(setting) }
      } catch {
        throw Problem("--\(syntax.key): \(error.message)")
      }
    }
    return settings.isEmpty ? nil : settings
  }

  /// The chosen `--format`, or else the first.
  func format<Format: CaseIterable & RawRepresentable<String>>(default fallback: Format) throws(Problem) -> Format {
    guard let text = values(named: "format").last else { return fallback }
    return try Values.choice(text, kind: "format")
  }

  /// Options may come before the subcommand, so it is the first word that is not an option or an option's value.
  private static func takeSubcommand(from arguments: inout ArraySlice<String>) throws(Problem) -> Subcommand {
    var index = arguments.startIndex
    while index < arguments.endIndex, arguments[index].hasPrefix("-") {
      let (flag, attached) = split(arguments[index])
      guard let option = Subcommand.all.lazy.compactMap({ $0.option(named: flag) }).first else { return .live }
      index += option.placeholder != nil && attached == nil ? 2 : 1
    }
    guard index < arguments.endIndex else { return .live }
    return try Subcommand.named(arguments.remove(at: index))
  }

  /// Parts `--name=value`, `-n=5` and `-n5`.
  private static func split(_ argument: String) -> (flag: String, value: String?) {
    let end =
      argument.hasPrefix("--") ? argument.firstIndex(of: "=") ?? argument.endIndex : argument.prefix(2).endIndex
    let rest = argument[end...]
    return (String(argument[..<end]), rest.isEmpty ? nil : String(rest.dropFirst(rest.first == "=" ? 1 : 0)))
  }

  private func option(named flag: String) throws(Problem) -> Option {
    if let option = subcommand.option(named: flag) { return option }

    if flag == "--\(Option.design.name)", subcommand.operands.hasPrefix("DESIGN") {
      throw Problem("\(subcommand.name) takes its design without \(flag); write \(subcommand.usage)")
    }
    let takers = Subcommand.all.filter { $0.option(named: flag) != nil }.map { "\"\($0.title)\"" }
    guard takers.isEmpty else {
      throw Problem("\(flag) is not for \"\(subcommand.title)\" but for \(takers.joined(separator: ", "))")
    }

    let problem: Problem = .unknown("option", flag, among: subcommand.allOptions.map { "--\($0.name)" })
    throw problem.message.hasSuffix("?")
      ? problem
      : Problem(
        "no option \(flag.quotedForMessage); see \"gridcall help \(subcommand.name.isEmpty ? "options" : subcommand.name)\""
      )
  }

  private func checkOperands() throws(Problem) {
    if operands.count > subcommand.operandCount.upperBound {
      throw Problem(
        "\(operands[subcommand.operandCount.upperBound].quotedForMessage) is one word too many; write \(subcommand.usage)"
      )
    }
    guard operands.count(where: { $0 == "-" }) < 2 else { throw Problem("only one file can be -, standard input") }
    if operands.count < subcommand.operandCount.lowerBound {
      let hint = value(of: .design).map { ", or for generated calls \(CommandWords.join(["gridcall", "explore", $0]))" }
      throw Problem("something is missing; write \(subcommand.usage)\(hint ?? "")")
    }
  }
}
