import BrioFiles
import BrioJavaScript
import BrioLottieNames

extension Reference {
  func layerMember(_ name: String, in interpreter: JSInterpreter) throws -> JSValue? {
    if let method = Self.layerMethods[name] ?? Evaluation.functions[name] { return .native(method) }
    let evaluation = try interpreter.evaluation
    let project = evaluation.project
    var inPoint: Double { node.number("ip") ?? project.times.lowerBound }
    var outPoint: Double { node.number("op") ?? project.times.upperBound }
    switch name {
    case "time": return .number(evaluation.now() / project.frameRate)
    case "index": return JSValue(node.label.index)
    case "inPoint": return .number(inPoint / project.frameRate)
    case "outPoint": return .number(outPoint / project.frameRate)
    case "startTime": return .number((node.number("st") ?? 0) / project.frameRate)
    case "hasParent": return .boolean(try node.parentLayer(in: interpreter) != nil)
    case "parent": return try node.parentLayer(in: interpreter).map { .host(Reference($0)) } ?? .null
    case "active":
      return .boolean(try !node.flag("hd") && evaluation.at(nil) { $0.hasReached(inPoint) && !$0.hasReached(outPoint) })
    case "hasVideo": return .boolean(node.number("ty") != 6)
    case "hasAudio": return .boolean(node.number("ty") == 6)
    case "threeDLayer": return .boolean(node.flag("ddd"))
    case "width": return .number(node.size(in: project).width)
    case "height": return .number(node.size(in: project).height)
    case "source": return node.source.map { .host(Reference($0)) }
    case "marker": return .host(try MarkerList(of: node, in: interpreter))
    // Without an object in front, these two are the property's.
    case "propertyGroup", "propertyIndex": return nil
    default:
      return try groupMember(name, in: interpreter)
        ?? node.child(attribute: "transform")?.child(attribute: name).map { .host(Reference($0)) }
    }
  }

  private static let layerMethods: [String: JSNative] = JSNative.table([
    "toComp toWorld": { try $0.convert(toWorld: true) },
    "fromComp fromWorld": { try $0.convert(toWorld: false) },
    "toCompVec toWorldVec": { try $0.convert(toWorld: true, isDirection: true) },
    "fromCompVec fromWorldVec": { try $0.convert(toWorld: false, isDirection: true) },
    "fromCompToSurface": { try $0.convert(toWorld: false, isOnSurface: true) },
    "sourceRectAtTime": { try $0.sourceRect() },
    "sourceTime": { call in
      let (layer, evaluation) = (try call.subject.layer, try call.evaluation)
      if let remap = layer.child(attribute: "timeRemap") {
        return try evaluation.value(of: remap, at: call.time(0), in: call.interpreter).inScript(call.interpreter)
      }
      let frames = try (call.time(0) ?? evaluation.now()) - (layer.number("st") ?? 0)
      return .number(frames / (layer.number("sr") ?? 1) / evaluation.project.frameRate)
    },
  ])
}

extension ProjectNode {
  func parentLayer(in interpreter: JSInterpreter) throws -> ProjectNode? {
    try number("parent").flatMap { try Reference.child(.number($0), of: composition, in: interpreter) }
  }

  /// A shape layer or a text layer is as large as its composition.
  func size(in project: Project) -> (width: Double, height: Double) {
    let asset = json?.text("refId").flatMap { project.assets[$0] }
    if let width = number("sw") ?? number("w") ?? (try? asset?["w"]?.quantity()),
      let height = number("sh") ?? number("h") ?? (try? asset?["h"]?.quantity())
    {
      return (width, height)
    }
    guard number("ty") != 3, case .composition(let size) = composition.role else { return (100, 100) }
    return (size.x, size.y)
  }
}
