import Brio

extension Option {
  static let devices: [Option] = [device, bezel, typeSize, rightToLeft]

  static let device = Option(
    name: "device", valueName: "NAME",
    help: "A phone or tablet, such as iphone-16-pro or ipad-landscape (default: iphone-16e, unless a size is given)",
    choices: Device.all.flatMap { [$0, $0.landscape] }.map(\.optionName)
  ) { $0.stage.device = try Value.device($1) }

  private static let bezel = Option(name: "bezel", help: "Draw the device's outline and status bar") { settings, _ in
    settings.stage.showsBezel = true
  }

  static let typeSize = Option(
    name: "type-size", valueName: "SIZE", help: "The Dynamic Type size, from xSmall to accessibility5 (default: large)",
    choices: DynamicTypeSize.allCases.map { "\($0)" }
  ) { $0.stage.dynamicTypeSize = try Value.typeSize($1) }

  private static let rightToLeft = Option(name: "right-to-left", help: "Mirror a scene's layout") { settings, _ in
    settings.stage.layoutDirection = .rightToLeft
  }
}

extension Value {
  static func typeSize(_ text: String) throws -> DynamicTypeSize {
    guard let size = DynamicTypeSize.allCases.first(where: { "\($0)".lowercased() == text.lowercased() }) else {
      throw InvalidValue(expected: "one of " + DynamicTypeSize.allCases.map { "\($0)" }.joined(separator: ", "))
    }
    return size
  }

  static func device(_ text: String) throws -> Device {
    guard let device = Device(named: text) else {
      let names = Device.all.map(\.optionName).joined(separator: ", ")
      throw InvalidValue(expected: "one of \(names), with or without -landscape")
    }
    return device
  }
}

extension Device {
  var optionName: String { name.lowercased().replacing(" ", with: "-") }
}

extension Settings {
  /// A size, from an option or a script, gives a plain canvas.
  var sceneDevice: Device? {
    stage.device ?? (stage.showsBezel || (rendering.size == nil && stage.script.stageSize == nil) ? .standard : nil)
  }
}
