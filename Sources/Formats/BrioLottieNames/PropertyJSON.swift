import BrioFiles

extension JSONObject {
  /// Of a property. None if it is constant.
  package var keyframes: [JSONObject] { list("k").filter { $0["t"] != nil } }

  /// A property's constant, or its value at the first keyframe.
  package var firstNumbers: [Double] { (keyframes.first?["s"] ?? self["k"])?.numbers ?? [] }
}
