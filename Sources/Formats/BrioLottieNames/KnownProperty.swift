/// A property that After Effects gives every thing of some type. A file has only its short key.
struct KnownProperty: Sendable {
  let key: StaticString
  let kind: ProjectNode.Kind
  let label: PropertyLabel

  /// The attribute is the name in camel case.
  init(
    _ key: StaticString, _ index: Int, _ name: String, _ matchName: String, _ kind: ProjectNode.Kind = .number,
    else fallback: Double = 0, alias: String? = nil
  ) {
    let attribute = name.prefix(1).lowercased() + name.dropFirst().filter { $0 != " " }
    (self.key, self.kind) = (key, kind)
    label = PropertyLabel(
      name: name, matchName: "ADBE " + matchName, index: index, attributes: [attribute] + (alias.map { [$0] } ?? []),
      fallback: fallback)
  }
}

extension [KnownProperty] {
  static let layerTransform: Self = [
    .init("a", 1, "Anchor Point", "Anchor Point", .vector, alias: "pointOfInterest"),
    .init("p", 2, "Position", "Position", .vector), .init("s", 6, "Scale", "Scale", .vector, else: 100),
    .init("or", 7, "Orientation", "Orientation", .vector), .init("rx", 8, "X Rotation", "Rotate X", alias: "rotationX"),
    .init("ry", 9, "Y Rotation", "Rotate Y", alias: "rotationY"), .init("o", 11, "Opacity", "Opacity", else: 100),
    .init("sk", 12, "Skew", "Skew"), .init("sa", 13, "Skew Axis", "Skew Axis"),
  ]
  static let flatRotation: Self = [.init("r", 10, "Rotation", "Rotate Z", alias: "zRotation")]
  static let spaceRotation: Self = [.init("rz", 10, "Z Rotation", "Rotate Z", alias: "rotation")]
  static let splitPosition: Self = [
    .init("x", 3, "X Position", "Position_0"), .init("y", 4, "Y Position", "Position_1"),
    .init("z", 5, "Z Position", "Position_2"),
  ]
  static let layer: Self = [.init("tm", 0, "Time Remap", "Time Remapping"), .init("pe", 0, "Zoom", "Camera Zoom")]
  static let mask: Self = [
    .init("pt", 1, "Mask Path", "Mask Shape", .path, alias: "maskShape"),
    .init("f", 2, "Mask Feather", "Mask Feather", .vector), .init("o", 3, "Mask Opacity", "Mask Opacity", else: 100),
    .init("x", 4, "Mask Expansion", "Mask Offset"),
  ]
  static let groupTransform: Self = [
    .init("a", 1, "Anchor Point", "Vector Anchor", .vector), .init("p", 2, "Position", "Vector Position", .vector),
    .init("s", 3, "Scale", "Vector Scale", .vector, else: 100), .init("sk", 4, "Skew", "Vector Skew"),
    .init("sa", 5, "Skew Axis", "Vector Skew Axis"), .init("r", 6, "Rotation", "Vector Rotation"),
    .init("o", 7, "Opacity", "Vector Group Opacity", else: 100),
  ]
  static let repeaterTransform: Self = [
    .init("a", 1, "Anchor Point", "Vector Repeater Anchor", .vector),
    .init("p", 2, "Position", "Vector Repeater Position", .vector),
    .init("s", 3, "Scale", "Vector Repeater Scale", .vector, else: 100),
    .init("r", 4, "Rotation", "Vector Repeater Rotation"),
    .init("so", 5, "Start Opacity", "Vector Repeater Opacity 1", else: 100),
    .init("eo", 6, "End Opacity", "Vector Repeater Opacity 2", else: 100),
  ]
  static let sourceText: Self = [.init("d", 1, "Source Text", "Text Document", .text)]
  static let textPath: Self = [
    .init("f", 5, "First Margin", "Text First Margin"), .init("l", 6, "Last Margin", "Text Last Margin"),
  ]
  static let rangeSelector: Self = [
    .init("s", 1, "Start", "Text Percent Start"), .init("e", 2, "End", "Text Percent End", else: 100),
    .init("o", 3, "Offset", "Text Percent Offset"), .init("a", 0, "Amount", "Text Selector Max Amount", else: 100),
  ]
  static let textAnimator: Self = [
    .init("a", 1, "Anchor Point", "Text Anchor Point 3D", .vector),
    .init("p", 2, "Position", "Text Position 3D", .vector),
    .init("s", 3, "Scale", "Text Scale 3D", .vector, else: 100), .init("sk", 4, "Skew", "Text Skew"),
    .init("r", 8, "Rotation", "Text Rotation"), .init("o", 9, "Opacity", "Text Opacity", else: 100),
    .init("fc", 12, "Fill Color", "Text Fill Color", .color),
    .init("sc", 13, "Stroke Color", "Text Stroke Color", .color),
    .init("sw", 0, "Stroke Width", "Text Stroke Width"), .init("t", 0, "Tracking Amount", "Text Tracking Amount"),
  ]

  /// By a shape's type: what it is called if it has no name, and its properties.
  static let shapes: [String: (name: String, properties: Self)] = [
    "gr": ("Group", []), "sh": ("Path", [.init("ks", 2, "Path", "Vector Shape", .path)]),
    "rc": (
      "Rectangle Path",
      [
        .init("s", 2, "Size", "Vector Rect Size", .vector), .init("p", 3, "Position", "Vector Rect Position", .vector),
        .init("r", 4, "Roundness", "Vector Rect Roundness"),
      ]
    ),
    "el": (
      "Ellipse Path",
      [
        .init("s", 2, "Size", "Vector Ellipse Size", .vector),
        .init("p", 3, "Position", "Vector Ellipse Position", .vector),
      ]
    ),
    "sr": (
      "Polystar Path",
      [
        .init("pt", 3, "Points", "Vector Star Points", .count),
        .init("p", 4, "Position", "Vector Star Position", .vector),
        .init("r", 5, "Rotation", "Vector Star Rotation"), .init("ir", 6, "Inner Radius", "Vector Star Inner Radius"),
        .init("or", 7, "Outer Radius", "Vector Star Outer Radius"),
        .init("is", 8, "Inner Roundness", "Vector Star Inner Roundess"),
        .init("os", 9, "Outer Roundness", "Vector Star Outer Roundess"),
      ]
    ),
    "fl": (
      "Fill",
      [.init("c", 4, "Color", "Vector Fill Color", .color), .init("o", 5, "Opacity", "Vector Fill Opacity", else: 100)]
    ),
    "st": ("Stroke", [.init("c", 3, "Color", "Vector Stroke Color", .color)] + stroke(from: 4)),
    "gf": ("Gradient Fill", gradient(from: 5) + [.init("o", 10, "Opacity", "Vector Fill Opacity", else: 100)]),
    "gs": ("Gradient Stroke", gradient(from: 4) + stroke(from: 9)),
    "tm": (
      "Trim Paths",
      [
        .init("s", 1, "Start", "Vector Trim Start"), .init("e", 2, "End", "Vector Trim End", else: 100),
        .init("o", 3, "Offset", "Vector Trim Offset"),
      ]
    ),
    "rp": (
      "Repeater",
      [.init("c", 1, "Copies", "Vector Repeater Copies", .count), .init("o", 2, "Offset", "Vector Repeater Offset")]
    ),
    "rd": ("Round Corners", [.init("r", 1, "Radius", "Vector RoundCorner Radius")]),
    "pb": ("Pucker & Bloat", [.init("a", 1, "Amount", "Vector PuckerBloat Amount")]),
    "op": (
      "Offset Paths",
      [.init("a", 1, "Amount", "Vector Offset Amount"), .init("ml", 3, "Miter Limit", "Vector Offset Miter Limit")]
    ),
    "zz": (
      "Zig Zag",
      [
        .init("s", 1, "Size", "Vector Zigzag Size"),
        .init("r", 2, "Ridges Per Segment", "Vector Zigzag Detail", .count),
      ]
    ),
    "tw": (
      "Twist", [.init("a", 1, "Angle", "Vector Twist Angle"), .init("c", 2, "Center", "Vector Twist Center", .vector)]
    ),
  ]

  private static func stroke(from index: Int) -> Self {
    [
      .init("o", index, "Opacity", "Vector Stroke Opacity", else: 100),
      .init("w", index + 1, "Stroke Width", "Vector Stroke Width"),
      .init("ml2", index + 4, "Miter Limit", "Vector Stroke Miter Limit", else: 4),
    ]
  }

  private static func gradient(from index: Int) -> Self {
    [
      .init("s", index, "Start Point", "Vector Grad Start Pt", .vector),
      .init("e", index + 1, "End Point", "Vector Grad End Pt", .vector),
      .init("h", index + 2, "Highlight Length", "Vector Grad HiLite Length"),
      .init("a", index + 3, "Highlight Angle", "Vector Grad HiLite Angle"),
      .init("g", index + 4, "Colors", "Vector Grad Colors", .gradient),
    ]
  }
}
