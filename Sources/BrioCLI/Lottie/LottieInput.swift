import Brio
import Foundation

extension Option {
  /// What only a Lottie file takes.
  static let lottie: [Option] = [
    Option(name: "animation", valueName: "ID", help: "Which of a dotLottie's animations (default: its initial one)") {
      $0.animationID = $1
    },
    Option(
      name: "theme", valueName: "ID", help: "One of a dotLottie's themes, or '' for none (default: its initial one)"
    ) {
      $0.themeID = $1
    },
  ]

  static let keys: Option = Option(
    name: "keys", valueName: "PATTERN", help: "List what --set can change in a Lottie, such as 'Logo.**' or '**'"
  ) { $0.keyPattern = $1 }
}

extension Settings {
  var isLottie: Bool { !isSwift && !isGallery && !isModel && !isSVG && !isWorkout }

  func loadLottie() throws -> LottieAnimation {
    let animation: LottieAnimation = try template {
      try LottieAnimation(
        contentsOf: URL(argument: inputs[0]), animation: animationID, theme: themeID, assets: assets,
        fonts: stage.fonts, limits: limits
      )
    }
    guard !stage.parameters.isEmpty else { return animation }
    var values: [String: LottieValue] = [:]
    for (key, text) in stage.parameters.sorted(by: <) {
      let kinds: Set<LottieParameter.Kind> = Set(try animation.parameters(matching: key).map(\.kind))
      guard kinds.count == 1, let kind: LottieParameter.Kind = kinds.first else {
        let names: String = kinds.map(\.rawValue).sorted().joined(separator: ", ")
        throw UsageError(
          "--set '\(key)' matches several kinds of value (\(names)); end it with a name, as in '**.Color'.")
      }
      do {
        values[key] = try Value.lottie(text, kind: kind)
      } catch let error as InvalidValue {
        throw UsageError("--set '\(key)' takes \(error.expected), not '\(text)'.")
      }
    }
    return try animation.setting(values)
  }
}

extension Value {
  fileprivate static func lottie(_ text: String, kind: LottieParameter.Kind) throws -> LottieValue {
    let trimmed: String = text.trimmingCharacters(in: .whitespaces)
    let parts: [String] = text.components(separatedBy: ",").map { $0.trimmingCharacters(in: .whitespaces) }
    switch kind {
    case .text: return .text(text)
    case .number: return .number(try number(trimmed))
    case .color: return .color(try color(trimmed))
    case .gradient: return .gradient(try parts.map(color))
    case .vector:
      guard (2...3).contains(parts.count), let numbers: [Double] = try? parts.map(number) else {
        throw InvalidValue(expected: "two or three numbers, such as 120,80")
      }
      return .vector(numbers)
    case .image:
      // Mapped, so that a file beyond the limits is refused without being read.
      let file: URL = try path(text).resolvingSymlinksInPath()
      guard (try? InputFile.checkReadable(path: text)) != nil,
        let data: Data = try? Data(contentsOf: file, options: .alwaysMapped)
      else { throw InvalidValue(expected: "an image file that can be read") }
      return .image(data)
    }
  }
}
