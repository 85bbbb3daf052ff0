extension Command {
  static let completions = Command(
    name: "completions", operands: "SHELL", summary: "Print a script that completes commands and options in a shell",
    details: """
      SHELL is bash, zsh or fish. 'make install' puts all three where the shells look.
      For this shell only: source <(brio completions bash)
      """, options: []
  ) { settings in
    guard settings.inputs.count == 1, let shell = Shell(rawValue: settings.inputs[0]) else {
      throw UsageError("Name one shell: bash, zsh or fish.")
    }
    try Console.output(shell.completions)
  }
}
