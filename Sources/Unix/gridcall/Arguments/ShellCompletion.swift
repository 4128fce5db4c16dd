import GridcallProcess
import GridcallScript
import GridcallText

/// The scripts that teach shells the command line, from the same table as `--help`.
enum ShellCompletion: String, CaseIterable {
  case bash, zsh, fish

  private static var named: [Subcommand] { Array(Subcommand.all.dropFirst()) }

  var lines: [String] {
    switch self {
    case .bash: Self.bashScript
    case .zsh: Self.zshScript
    case .fish: Self.fishScript
    }
  }

  private static var bashScript: [String] {
    func offer(_ words: [String]) -> String {
      "COMPREPLY=($(compgen -W '\(words.joined(separator: " "))' -- \"$word\"))"
    }
    let files = "compopt -o default 2>/dev/null"

    let cases: [String] = (named + [.live]).flatMap { subcommand in
      let values: [String] = subcommand.allOptions.filter { $0.placeholder != nil }.map { option in
        "        \(option.flags.joined(separator: "|"))) \(option.takesPath ? files : offer(option.choices)) ;;"
      }
      let operands =
        subcommand.takesFiles ? files : offer(subcommand.name.isEmpty ? named.map(\.name) : subcommand.operandChoices)
      return ["    \(subcommand.name.isEmpty ? "*" : subcommand.name))", "      case $previous in"] + values + [
        "        *) if [[ $word == -* ]]; then \(offer(subcommand.allOptions.flatMap(\.flags))); else \(operands); fi ;;",
        "      esac ;;",
      ]
    }
    return [
      "_gridcall() {", "  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} command=",
      "  ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}", "  [[ $word == = ]] && word=",
      "  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}", "  case $command in",
    ] + cases + ["  esac", "}", "complete -F _gridcall gridcall"]
  }

  private static var zshScript: [String] {
    func action(_ choices: [String], files: Bool) -> String {
      files ? "_files" : choices.isEmpty ? " " : "(\(choices.joined(separator: " ")))"
    }
    func arguments(of subcommand: Subcommand) -> String {
      let options: [String] = subcommand.allOptions.flatMap { option in
        let value = option.placeholder.map { ":\($0):\(action(option.choices, files: option.takesPath))" } ?? ""
        return option.flags.map { "*\($0)\(value.isEmpty ? "" : $0.count > 2 ? "=" : "+")[\(option.summary)]\(value)" }
      }
      let choices = subcommand.name.isEmpty ? named.map(\.name) : subcommand.operandChoices
      return "_arguments " + CommandWords.join(options + ["*:operand:\(action(choices, files: subcommand.takesFiles))"])
    }
    return ["#compdef gridcall", "_gridcall() {", "case $CURRENT:$words[2] in", "  2:*) \(arguments(of: .live)) ;;"]
      + named.map { "  *:\($0.name)) shift words; ((CURRENT--)); \(arguments(of: $0)) ;;" } + [
        "  *) \(arguments(of: .live)) ;;", "esac", "}",
        "# From fpath this file is the function's body; with source, it must register the function.",
        "if [[ $funcstack[1] == _gridcall ]]; then _gridcall \"$@\"; else",
        "  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }", "  compdef _gridcall gridcall", "fi",
      ]
  }

  private static var fishScript: [String] {
    func complete(_ words: [String]) -> String { "complete -c gridcall " + CommandWords.join(words) }
    let isRoot = "not __fish_seen_subcommand_from \(named.map(\.name).joined(separator: " "))"

    return [complete(["-f"])] + named.map { complete(["-n", "__fish_is_first_arg", "-a", $0.name, "-d", $0.summary]) }
      + Subcommand.all.flatMap { subcommand in
        let condition: [String] = [
          "-n", subcommand.name.isEmpty ? isRoot : "__fish_seen_subcommand_from \(subcommand.name)",
        ]
        let operands: [String] =
          subcommand.takesFiles ? ["-F"] : ["-a", subcommand.operandChoices.joined(separator: " ")]
        return [complete(condition + operands)]
          + subcommand.allOptions.map { option in
            let value =
              option.placeholder == nil
              ? [] : option.takesPath ? ["-rF"] : ["-xa", option.choices.joined(separator: " ")]
            return complete(
              condition + ["-l", option.name] + (option.letter.map { ["-s", String($0)] } ?? []) + value + [
                "-d", option.summary,
              ])
          }
      }
  }
}

extension Subcommand {
  static let completions: Subcommand = Subcommand(
    name: "completions", operands: "SHELL", operandChoices: ShellCompletion.allCases.map(\.rawValue),
    summary: "print the completions for bash, zsh or fish", settings: []
  ) { invocation in
    try Console.print(lines: (try Values.choice(invocation.operands[0], kind: "shell") as ShellCompletion).lines)
    return .fine
  }
}
