import BrioFiles
import CHarfBuzz

/// One font in a file, mapped into memory. HarfBuzz objects that are no longer changed are safe to share.
final class FontFile: @unchecked Sendable {
  struct Axis {
    let tag: UInt32
    let range: ClosedRange<Double>
    let standard: Double

    func clamp(_ value: Double) -> Double { min(max(value, range.lowerBound), range.upperBound) }
  }

  let path: String
  let index: Int
  let handle: OpaquePointer
  let axes: [Axis]
  let hasColorBitmaps: Bool
  private let font: OpaquePointer
  /// What `path` leads to, for a font that is on no disk.
  private let storage: MemoryFile?

  /// Empty if the file is not a font.
  static func open(_ path: String, keeping storage: MemoryFile? = nil) -> [FontFile] {
    guard let blob = hb_blob_create_from_file_or_fail(path) else { return [] }
    defer { hb_blob_destroy(blob) }
    return (0..<min(hb_face_count(blob), 256)).map { FontFile(path: path, index: $0, blob: blob, storage: storage) }
      .filter { hb_face_get_glyph_count($0.handle) > 0 }
  }

  private init(path: String, index: UInt32, blob: OpaquePointer, storage: MemoryFile?) {
    self.path = path
    self.storage = storage
    self.index = Int(index)
    handle = hb_face_create(blob, index)
    font = hb_font_create(handle)
    hasColorBitmaps = hb_ot_color_has_png(handle) != 0
    var count = min(hb_ot_var_get_axis_count(handle), 64)
    var infos = Array(repeating: hb_ot_var_axis_info_t(), count: Int(count))
    hb_ot_var_get_axis_infos(handle, 0, &count, &infos)
    axes = infos.map {
      Axis(
        tag: $0.tag, range: Double($0.min_value)...Double(max($0.min_value, $0.max_value)),
        standard: Double($0.default_value))
    }
  }

  deinit {
    hb_font_destroy(font)
    hb_face_destroy(handle)
  }

  static func tag(_ name: String) -> UInt32 { name.utf8.reduce(0) { $0 << 8 | UInt32($1) } }

  func axis(_ name: String) -> Axis? { axes.first { $0.tag == Self.tag(name) } }

  func has(_ scalar: Unicode.Scalar) -> Bool {
    var glyph: UInt32 = 0
    return hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0
  }

  /// Joiners and variation selectors need no glyph.
  func covers(_ character: Character) -> Bool {
    character.unicodeScalars.allSatisfy { has($0) || $0.properties.isDefaultIgnorableCodePoint }
  }

  /// The default style, then any named instances.
  var styles: [FontStyle] {
    // The numbers are those of OpenType's naming table.
    let families = [name(16), name(1)].filter { !$0.isEmpty }
    let isItalic =
      hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0 || (name(2) + name(17)).contains("italic")
    let standard = FontStyle(
      file: self, names: [name(6), name(4)], families: families,
      weight: Double(hb_style_get_value(font, HB_STYLE_TAG_WEIGHT)), isItalic: isItalic,
      width: Double(hb_style_get_value(font, HB_STYLE_TAG_WIDTH)) / 100, coordinates: axes.map { Float($0.standard) })
    return [standard] + (0..<min(hb_ot_var_get_named_instance_count(handle), 512)).map { instance($0, of: standard) }
  }

  private func instance(_ number: UInt32, of standard: FontStyle) -> FontStyle {
    var style = standard
    var count = UInt32(axes.count)
    hb_ot_var_named_instance_get_design_coords(handle, number, &count, &style.coordinates)
    let subfamily = name(hb_ot_var_named_instance_get_subfamily_name_id(handle, number))
    style.names =
      [name(hb_ot_var_named_instance_get_postscript_name_id(handle, number))] + style.families.map { $0 + subfamily }
    style.isItalic = standard.isItalic || subfamily.contains("italic")
    for (axis, value) in zip(axes, style.coordinates) {
      if axis.tag == Self.tag("wght") { style.weight = Double(value) }
      if axis.tag == Self.tag("wdth") { style.width = Double(value) / 100 }
    }
    return style
  }

  private func name(_ identifier: UInt32) -> String {
    var text: [CChar] = Array(repeating: 0, count: 256)
    var length = UInt32(text.count)
    hb_ot_name_get_utf8(handle, identifier, nil, &length, &text)
    return String(decoding: text.prefix(Int(length)).map { UInt8(bitPattern: $0) }, as: UTF8.self).fontKey
  }
}
