import BrioFiles
import BrioJavaScript
import BrioLottieNames

/// The markers of a composition or a layer.
final class MarkerList: JSHost {
  /// In frames, in order of time.
  private let markers: [(time: Double, duration: Double, comment: String)]

  init(of owner: ProjectNode, in interpreter: JSInterpreter) throws {
    markers = try (owner.json?.list("markers") ?? []).map { marker in
      let comment = marker.text("cm") ?? ""
      try interpreter.charge(bytes: 128 + comment.utf8.count)
      return ((try? marker["tm"]?.quantity()) ?? 0, (try? marker["dr"]?.quantity()) ?? 0, comment)
    }.sorted { $0.time < $1.time }
  }

  func member(_ name: String, in interpreter: JSInterpreter) throws -> JSValue? {
    name == "numKeys" ? JSValue(markers.count) : Self.methods[name].map(JSValue.native)
  }

  private static let methods: [String: JSNative] = JSNative.table([
    "key": finding { list, call in
      guard case .string(let comment) = try call.interpreter.plain(call[0]) else { return try call.integer(0) - 1 }
      try call.interpreter.charge(steps: list.markers.count * (1 + comment.utf8.count / 16))
      return list.markers.firstIndex { $0.comment == comment } ?? -1
    },
    "nearestKey": finding { try $1.placeOfNearest(among: $0.markers.map(\.time)) },
  ])

  private static func finding(_ find: @escaping @Sendable (MarkerList, JSCall) throws -> Int) -> JSNative.Body {
    { call in
      guard case .host(let list as MarkerList) = call.this else { throw JSError("This is not a list of markers.") }
      let (place, rate) = (try find(list, call), try call.evaluation.project.frameRate)
      guard list.markers.indices.contains(place) else { throw JSError("There is no such marker.") }
      return try call.interpreter.object([
        "index": JSValue(place + 1), "time": .number(list.markers[place].time / rate),
        "duration": .number(list.markers[place].duration / rate), "comment": .string(list.markers[place].comment),
      ])
    }
  }
}
