/// All that INPUT may be.
enum InputKinds {
  /// The first that recognises the operands has them.
  static let all: [any Input.Type] = [
    GalleryInput.self, SwiftInput.self, ModelInput.self, SVGInput.self, WorkoutInput.self, LottieInput.self,
  ]

  static let options: [Option] = all.reversed().flatMap { $0.options }

  /// Nil if there are too many operands.
  static func input(_ operands: [String]) -> (any Input)? { all.lazy.compactMap { $0.init(operands) }.first }

  /// Refuses an option that is meant for another kind.
  static func check(_ given: [Option], suit input: any Input, called name: String) throws {
    for option in given.map(\.name) where !type(of: input).optionNames.contains(option) {
      let owner =
        all.first { $0.options.contains { $0.name == option } } ?? all.first { $0.sharedOptions.contains(option) }
      if let owner { throw UsageError("--\(option) is for \(owner.plural), and '\(name)' is not one.") }
    }
  }
}
