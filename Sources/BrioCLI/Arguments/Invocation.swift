import Brio

/// The command line is wrong, which ends the program with status 2.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

/// What a command line asks for.
enum Invocation {
  case help(Command?)
  case version
  case run(Command, Settings)

  private static let helpFlags: [String] = ["--help", "-h"]

  init(_ arguments: [String]) throws {
    guard let first: String = arguments.first else { throw UsageError("No command was given; see 'brio --help'.") }
    if first == "--version" {
      self = .version
    } else if first == "help" || Self.helpFlags.contains(first) {
      self = .help(try arguments.dropFirst().first.map(Self.command))
    } else {
      self = try Self.parse(arguments.dropFirst(), for: Self.command(named: first))
    }
  }

  private static func command(named name: String) throws -> Command {
    if let command: Command = Command.all.first(where: { $0.name == name }) { return command }
    let known: [String] = Command.all.map(\.name) + ["help", "--help", "--version"]
    let hint: String = Spelling.closest(to: name, among: known).map { "did you mean '\($0)'?" } ?? "see 'brio --help'."
    throw UsageError("Unknown command '\(name)'; \(hint)")
  }

  private static func parse(_ arguments: ArraySlice<String>, for command: Command) throws -> Invocation {
    var rest: ArraySlice<String> = arguments
    var settings: Settings = Settings()
    var inputs: [String] = []
    var given: [Option] { settings.givenValues.map(\.option) }
    while let argument: String = rest.popFirst() {
      if helpFlags.contains(argument) { return .help(command) }
      if argument == "--" {
        inputs += rest
        break
      }
      guard argument.hasPrefix("-") else {
        inputs.append(argument)
        continue
      }
      let parts: [Substring] = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      let option: Option = try option(spelled: String(parts[0]), of: command)
      if let rival: Option = given.first(where: {
        $0.group != nil && $0.group == option.group && $0.name != option.name
      }) {
        throw UsageError("--\(rival.name) and --\(option.name) both choose the \(option.group ?? ""); give only one.")
      }
      let value: String? = parts.count == 2 ? String(parts[1]) : option.valueName == nil ? nil : rest.popFirst()
      if let valueName: String = option.valueName, value == nil {
        throw UsageError("--\(option.name) needs a value: --\(option.name) \(valueName)")
      }
      if option.valueName == nil, value != nil { throw UsageError("--\(option.name) takes no value.") }
      settings.givenValues.append((option, value ?? ""))
    }
    // The limits come first, since other options read files.
    for (option, value) in settings.givenValues.sorted(by: { $0.option.isLimit && !$1.option.isLimit }) {
      try apply(option, value: value, to: &settings)
    }
    (settings.inputs, settings.givenOptions) = (inputs, Set(given.map(\.name)))
    (settings.isSharing, settings.takesInput) = (command.takesWorkouts, command.takesInput)
    if command.takesOperands, !command.takesInput, !inputs.isEmpty, !inputs.contains("") {
      return .run(command, settings)
    }
    guard command.takesOperands else {
      if inputs.isEmpty { return .run(command, settings) }
      throw UsageError("'brio \(command.name)' takes no input such as '\(inputs[0])'; usage: \(command.usage)")
    }
    guard !inputs.isEmpty, !inputs.contains(""), inputs.count == 1 || settings.isSwift else {
      let problem: String = inputs.count > 1 ? "'\(inputs[1])' is one input too many" : "No input was given"
      throw UsageError("\(problem); usage: \(command.usage)")
    }
    if let option: Option = (Option.lottie + [.keys]).first(where: { settings.givenOptions.contains($0.name) }),
      !settings.isLottie
    {
      throw UsageError("--\(option.name) is for Lottie files, and '\(inputs[0])' is not one.")
    }
    let fit: [String] = settings.isModel ? [] : Option.text.map(\.name) + (settings.isWorkout ? [] : ["set"])
    let unfit: [String] =
      settings.isSwift ? [] : settings.isGallery ? ["view"] : Option.scene.map(\.name).filter { !fit.contains($0) }
    if let option: Option = given.first(where: { unfit.contains($0.name) }) {
      throw UsageError("--\(option.name) is for Swift scenes, and '\(inputs[0])' is not one.")
    }
    return .run(command, settings)
  }

  private static func option(spelled spelling: String, of command: Command) throws -> Option {
    if let option: Option = command.options.first(where: { $0.spellings.contains(spelling) }) { return option }
    let hint: String
    if let other: Command = Command.all.first(where: { $0.options.flatMap(\.spellings).contains(spelling) }) {
      hint = "it belongs to 'brio \(other.name)'."
    } else if let close: String = Spelling.closest(
      to: spelling, among: command.options.map { "--" + $0.name } + ["--help"])
    {
      hint = "did you mean '\(close)'?"
    } else if spelling.contains(".") {
      hint = "if it is a file, write './\(spelling)'."
    } else {
      hint = "see 'brio \(command.name) --help'."
    }
    throw UsageError("'brio \(command.name)' has no option '\(spelling)'; \(hint)")
  }

  private static func apply(_ option: Option, value: String, to settings: inout Settings) throws {
    do {
      try option.apply(&settings, value)
    } catch let error as InvalidValue {
      throw UsageError("--\(option.name) takes \(error.expected), not '\(value)'.")
    }
  }
}
