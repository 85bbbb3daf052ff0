import BrioJavaScript

extension Reference {
  func propertyMember(_ name: String, in interpreter: JSInterpreter) throws -> JSValue? {
    if let method = Self.propertyMethods[name] { return .native(method) }
    let timeline = try Timeline(node, in: interpreter)
    switch name {
    case "value": return try timeline.value(at: nil).inScript(interpreter)
    case "numKeys": return JSValue(try timeline.keyTimes.count)
    case "velocity": return try timeline.velocity(at: nil).inScript(interpreter)
    case "speed": return .number(try timeline.velocity(at: nil).numbers.length)
    default: return node.kind == .path ? PathObject.methods[name].map(JSValue.native) : nil
    }
  }

  private static let propertyMethods: [String: JSNative] = JSNative.table([
    "valueAtTime": giving { try $0.value(at: $1.time(0)) },
    "velocityAtTime": giving { try $0.velocity(at: $1.time(0)) },
    "speedAtTime": giving { .number(try $0.velocity(at: $1.time(0)).numbers.length) },
    "loopOut loop_out": giving { try $0.loop($1.string(0, else: "cycle"), isOut: true, keys: $1.integer(1)) },
    "loopIn loop_in": giving { try $0.loop($1.string(0, else: "cycle"), isOut: false, keys: $1.integer(1)) },
    "loopOutDuration": giving { try $0.loop($1.string(0, else: "cycle"), isOut: true, duration: $1.time(1) ?? 0) },
    "loopInDuration": giving { try $0.loop($1.string(0, else: "cycle"), isOut: false, duration: $1.time(1) ?? 0) },
    "smooth": giving { timeline, call in
      let width = try call.time(0) ?? timeline.evaluation.frames(inSeconds: 0.2)
      return try timeline.average(around: call.time(2), width: width, samples: max(call.integer(1, else: 5), 1))
    },
    "wiggle": giving { timeline, call in
      let wiggle = try Wiggle(call, for: timeline.node)
      let value = try timeline.value(at: wiggle.frame)
      try call.interpreter.charge(steps: value.size * wiggle.octaves)
      // A colour's alpha stays.
      return try value.map { $0 == 3 && timeline.node.kind == .color ? $1 : $1 + wiggle.offset(component: $0) }
    },
    "temporalWiggle": giving { timeline, call in
      let wiggle = try Wiggle(call, for: timeline.node)
      return try timeline.value(at: wiggle.frame + timeline.evaluation.frames(inSeconds: wiggle.offset(component: 0)))
    },
    "key": { try Timeline($0.subject, in: $0.interpreter).key($0.integer(0)) },
    "nearestKey": { call in
      let timeline = try Timeline(call.subject, in: call.interpreter)
      return try timeline.key(call.placeOfNearest(among: timeline.keyTimes) + 1)
    },
  ])

  private static func giving(_ value: @escaping @Sendable (Timeline, JSCall) throws -> PropertyValue) -> JSNative.Body {
    { try value(Timeline($0.subject, in: $0.interpreter), $0).inScript($0.interpreter) }
  }
}

extension JSCall {
  /// Which of some times in frames is nearest to the first argument. -1 if there are none.
  func placeOfNearest(among times: [Double]) throws -> Int {
    let time = try time(0) ?? evaluation.now()
    try interpreter.charge(steps: times.count / 4)
    return times.indices.min { abs(times[$0] - time) < abs(times[$1] - time) } ?? -1
  }
}
