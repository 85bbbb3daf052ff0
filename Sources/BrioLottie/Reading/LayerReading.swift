import BrioFiles
import BrioPicture

extension ReadingContext {
  /// What all kinds of layer have in common.
  @inline(never)
  func layer(_ object: JSONObject, content: LayerModel.Content) throws -> LayerModel {
    try warnOfEffects(in: object)
    return try LayerModel(
      content: content, transform: placement(of: object), inPoint: object["ip"]?.quantity() ?? -.infinity,
      outPoint: object["op"]?.quantity() ?? .infinity,
      masks: object.objects("masksProperties").compactMap { try mask($0, handles: SplineHandles(in: object)) },
      blend: blend(of: object), isHidden: object.flag("hd") || object.flag("td"))
  }

  /// A layer that only its children see.
  @inline(never)
  func bareLayer(_ object: JSONObject) throws -> LayerModel {
    try LayerModel(
      content: .nothing, transform: placement(of: object), inPoint: 0, outPoint: 0, masks: [], blend: .normal,
      isHidden: true)
  }

  private func placement(of layer: JSONObject) throws -> Transform {
    var transform: Transform = Transform()
    if let json: JSONObject = try layer["ks"]?.object() {
      transform = try self.transform(json, isThreeDimensional: layer.flag("ddd") || json["rz"] != nil)
    }
    transform.followsPath = try layer["ao"]?.boolean() ?? false
    return transform
  }

  @inline(never)
  func solid(_ layer: JSONObject) throws -> LayerModel.Content {
    let value: JSONValue = try layer.required("sc")
    let text: String = try value.string()
    var digits: [Int?] = text.dropFirst(text.hasPrefix("#") ? 1 : 0).prefix(9).map(\.hexDigitValue)
    if digits.count == 3 { digits = digits.flatMap { [$0, $0] } }
    if digits.count == 6 { digits += [15, 15] }
    let nibbles: [Int] = digits.compactMap { $0 }
    guard digits.count == 8, nibbles.count == 8 else {
      throw value.error("Expected a colour such as \"#ff8000\" but found \"\(text.excerpt)\".")
    }
    func channel(_ index: Int) -> Double { Double(nibbles[2 * index] * 16 + nibbles[2 * index + 1]) / 255 }
    let color: RGBA = RGBA(red: channel(0), green: channel(1), blue: channel(2), alpha: channel(3))
    let rect: Rect = try Rect(width: layer.required("sw").quantity(), height: layer.required("sh").quantity())
    return .still(Picture(Drawing(Outline(rect: rect), paint: .color(color))))
  }

  /// Nil for a mask that is switched off.
  private func mask(_ object: JSONObject, handles: SplineHandles) throws -> MaskModel? {
    let letter: String = try object["mode"]?.string() ?? "i"
    let mode: MaskModel.Mode
    switch letter {
    case "n": return nil
    case "a", "l": mode = .add
    case "s": mode = .subtract
    case "i", "d": mode = .intersect
    case "f": mode = .difference
    default:
      warn("Masks of mode \"\(letter.excerpt)\" are ignored.", at: object.value)
      return nil
    }
    let opacity: Property<Double> = try scalar(object["o"], else: 100)
    if letter == "l" || letter == "d", opacity.constantValue != 100 {
      warn("Translucent lighten and darken masks are drawn as add and intersect.", at: object.value)
    }
    if try scalar(object["x"]).constantValue != 0 { warn("Mask expansion is not applied.", at: object.value) }
    if try vector(object["f"]).constantValue != .zero { warn("Mask feather is not applied.", at: object.value) }
    return try MaskModel(
      path: spline(object.required("pt"), handles: handles, closedByDefault: true), opacity: opacity, mode: mode,
      isInverted: object.flag("inv"))
  }

  private func warnOfEffects(in layer: JSONObject) throws {
    for effect in try layer.objects("ef") where try effect["en"]?.boolean() ?? true {
      let name: String = try (effect["mn"] ?? effect["nm"])?.identifier() ?? "unnamed"
      // Controls only hold values for expressions, which have a warning of their own.
      if name.prefix(7).lowercased() == "pseudo/" || name.hasSuffix(" Control") { continue }
      warn("The effect \"\(name.excerpt)\" is not applied.", at: effect.value)
    }
    if let style: JSONObject = try layer.objects("sy").first { warn("Layer styles are not applied.", at: style.value) }
    if try layer.flag("mb") { warn("Motion blur is not applied.", at: layer.value) }
  }
}
