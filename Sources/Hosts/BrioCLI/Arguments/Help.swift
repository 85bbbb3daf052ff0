/// The help pages, made from the tables of commands and options.
enum Help {
  static var overview: String {
    """
    Brio renders animations to images and video, and plays them in a window.

    Usage: brio COMMAND INPUT [options]

    Commands:
    \(Console.table(Command.all.map { ("  " + $0.name, $0.summary) }))

    'brio COMMAND --help' lists a command's options, and 'brio --version' prints the version.
    The exit status is 0 when done, 1 for bad input or a failed output, and 2 for bad usage.
    """
  }

  private static let inputs: String = """
    INPUT is one of these:
    \(InputKinds.all.reversed().map { "  " + $0.summary }.joined(separator: "\n"))
    Swift is a program, and runs with your rights.

    """

  static func page(for command: Command) -> String {
    let rows = command.options.map { option in
      let indent = option.shortName == nil ? "      " : "  "
      return (
        indent + option.spellings.joined(separator: ", ") + (option.valueName.map { " " + $0 } ?? ""), option.help
      )
    }
    return """
      \(command.summary).

      Usage: \(command.usage)

      \(command.takesInput ? inputs : "")\(command.details)

      Options:
      \(Console.table(rows + [("  -h, --help", "Show this page")]))
      """
  }
}
