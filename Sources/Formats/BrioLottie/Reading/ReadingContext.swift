import BrioFiles
import BrioPicture

/// What all the readers of one file share.
final class ReadingContext {
  /// By their numbers in the file.
  private static let blends: [Blend] = [
    .normal, .multiply, .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .hardLight, .softLight,
    .difference, .exclusion, .hue, .saturation, .color, .luminosity, .plusLighter,
  ]

  let limits: Limits
  let findings: Findings
  /// The value of a colour channel at full strength.
  let colorScale: Double
  private(set) var diagnostics = DiagnosticList()
  /// For the layers that have motion blur.
  var shutter: Shutter?
  /// What setting all the texts in font files has cost so far.
  var shapingWork: Double = 0
  /// What reading masks again for Stroke effects has cost so far.
  var strokeWork: Double = 0
  /// The document, if its expressions are to be run, and what tries them once there is one.
  var expressionRoot: JSONValue?
  var trialRunner: ExpressionRunner?
  /// What each layer draws, with the id of its object, for expressions to measure.
  var measurable: [(Int, LayerModel.Content)] = []
  private var depth: Int = 0

  init(exporterVersion: String?, findings: Findings = Findings(fileName: ""), limits: Limits) {
    self.findings = findings
    self.limits = limits
    colorScale = Self.colorScale(ofVersion: exporterVersion)
  }

  static func colorScale(ofVersion text: String?) -> Double {
    let version = text?.utf8.prefix(32).split(separator: UInt8(ascii: ".")).compactMap { Int(Substring($0)) } ?? []
    return version.count == 3 && version.lexicographicallyPrecedes([4, 1, 9]) ? 255 : 1
  }

  func warn(_ message: String, at place: JSONValue) { diagnostics.add(message, at: place.location) }

  /// Reads something that lies inside the current thing, refusing before the recursion can exhaust the stack.
  func descend<Result>(_ levels: Int, into place: JSONValue, _ read: () throws -> Result) throws -> Result {
    depth += levels
    defer { depth -= levels }
    try Cost(depth: depth).check(against: limits, at: place)
    return try read()
  }

  /// One of a list of options that the file numbers from `first`. An unknown number gives a warning and `fallback`.
  func choice<Option>(
    _ value: JSONValue?, of options: [Option], from first: Int = 1, named name: String, else fallback: Option
  ) throws -> Option {
    guard let value else { return fallback }
    let number = try value.integer()
    if (first..<first + options.count).contains(number) { return options[number - first] }
    // Some exporters write 0 for "not set".
    if number != 0 { warn("\(name) \(number) is not supported, so the default is used.", at: value) }
    return fallback
  }

  func blend(of object: JSONObject) throws -> Blend {
    try choice(object["bm"], of: Self.blends, from: 0, named: "Blend mode", else: .normal)
  }
}
