import BrioGallery

/// A shell's completion script, made from the tables of commands and options.
enum Shell: String, CaseIterable {
  case bash, zsh, fish

  var completions: String {
    switch self {
    case .bash: Self.bashScript
    case .zsh: Self.zshScript
    case .fish: Self.fishScript
    }
  }

  private static var bashScript: String {
    let values = Command.all.flatMap { command in
      command.options.filter { $0.valueName != nil }.map { option in
        let pattern = option.spellings.map { "\(command.name):\($0)" }.joined(separator: "|")
        return "    \(pattern)) words='\(option.choices.spaced)'\(option.takesPath ? "" : "; compopt +o default") ;;"
      }
    }
    let others = Command.all.map {
      "    \($0.name):*) options='\(($0.options.flatMap(\.spellings) + ["--help"]).spaced)' words='\($0.choices.spaced)' ;;"
    }
    return """
      _brio() {
        # Bash ends a word at a colon, so that of gallery:NAME is taken from the line.
        local line=${COMP_LINE:0:COMP_POINT} options='' words=''
        local word=${line##* }
        case ${COMP_WORDS[1]}:$3 in
          *:"${COMP_WORDS[0]}") options='--help --version' words='\(Command.all.map(\.name).spaced)' ;;
      \((values + others).joined(separator: "\n"))
        esac
        [[ $word == -* ]] && words=$options
        # With nothing typed, files are wanted more often than gallery scenes.
        [[ -z $word && $words == gallery:* ]] && words=''
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
        [[ $word == *:* ]] && COMPREPLY=("${COMPREPLY[@]#*:}")
        [[ $words == gallery:* && $word != *:* ]] && mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
        return 0
      }
      complete -o default -F _brio brio
      """
  }

  private static var zshScript: String {
    let branches = Command.all.map { command in
      var specifications = command.options.flatMap { option in
        let action = option.takesPath ? "_files" : option.choices.isEmpty ? " " : "(\(option.choices.spaced))"
        let help = option.help.replacing(/[\[\]:]/) { "\\" + $0.output }
        return option.spellings.map { "*\($0)[\(help)]" + (option.valueName.map { ":\($0):\(action)" } ?? "") }
      }
      if command.takesOperands {
        let files = command.name == Command.completions.name ? "" : "_files; "
        specifications.append("*:input:{\(files)compadd -- \(command.choices.spaced)}")
      }
      return "    \(command.name)) _arguments \((specifications + ["--help"]).map(\.quoted).spaced) ;;"
    }
    return """
      #compdef brio
      if (( CURRENT == 2 )); then
        local -a choices=(\(Command.all.map { "\($0.name):\($0.summary)".quoted }.spaced))
        _describe command choices
      else
        shift words
        (( CURRENT-- ))
        case $words[1] in
      \(branches.joined(separator: "\n"))
        esac
      fi
      """
  }

  private static var fishScript: String {
    Command.all.flatMap { command in
      let start = "complete -c brio -n '__fish_seen_subcommand_from \(command.name)'"
      let options = command.options.map { option in
        let value =
          option.valueName == nil ? "" : option.takesPath ? " -r" : " -x -a '\(option.choices.spaced)'"
        return
          "\(start) -l \(option.name)\(option.shortName.map { " -s " + $0 } ?? "")\(value) -d \(option.help.quoted)"
      }
      return ["complete -c brio -n __fish_use_subcommand -f -a \(command.name) -d \(command.summary.quoted)"] + options
        + (command.choices.isEmpty ? [] : ["\(start) -a '\(command.choices.spaced)'"])
    }.joined(separator: "\n")
  }
}

extension Command {
  /// Its operands that are not files.
  fileprivate var choices: [String] {
    if name == Self.completions.name { return Shell.allCases.map(\.rawValue) }
    return takesInput ? GalleryScene.all.map { "gallery:" + $0.name } : []
  }
}

extension Option {
  fileprivate var takesPath: Bool { ["FILE", "DIR", "SOURCE"].contains(valueName) }
}

extension String {
  /// One word to all three shells.
  fileprivate var quoted: String { "'" + replacing("'", with: "'\\''") + "'" }
}

extension [String] {
  fileprivate var spaced: String { joined(separator: " ") }
}
