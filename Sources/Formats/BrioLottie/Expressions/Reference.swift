import BrioFiles
import BrioJavaScript
import BrioLottieNames

/// A composition, a layer, a group or a property in a script's hands.
final class Reference: JSHost {
  let node: ProjectNode
  /// Kept, because scripts change its elements.
  private var current: JSValue?

  init(_ node: ProjectNode) { self.node = node }

  var identity: ObjectIdentifier { ObjectIdentifier(node) }

  func value(in interpreter: JSInterpreter) throws -> JSValue? {
    guard node.kind != nil else { return nil }
    current = try current ?? interpreter.evaluation.value(of: node, in: interpreter).inScript(interpreter)
    return current
  }

  /// Finds a child by its name, its match name or its index.
  func call(_ call: JSCall) throws -> JSValue {
    guard let child = try Self.child(call[0], of: node, in: call.interpreter) else {
      throw JSError("There is no \"\(try call.string(0).prefix(30))\" in \"\(node.name.prefix(30))\".")
    }
    guard child.kind == .layerIndex else { return .host(Reference(child)) }
    let index = try call.evaluation.value(of: child, in: call.interpreter).inScript(call.interpreter)
    return try Self.child(index, of: child.composition, in: call.interpreter).map { .host(Reference($0)) } ?? .null
  }

  static func child(_ key: JSValue, of node: ProjectNode, in interpreter: JSInterpreter) throws -> ProjectNode? {
    try interpreter.charge(steps: node.children.count / 2)
    guard case .string(let name) = try interpreter.plain(key) else {
      return Int(exactly: try interpreter.number(key).rounded()).flatMap(node.child(index:))
    }
    try interpreter.charge(steps: node.children.count * (name.utf8.count / 64))
    if let found = node.child(named: name) { return found }
    for inner in node.children
    where inner.role == .contents || node.role == .layer && inner.label.attributes == ["transform"] {
      if let found = try child(key, of: inner, in: interpreter) { return found }
    }
    // An effect's match names end in the index, which still serves where an optimiser has stripped them.
    guard node.label.matchName.isEmpty, name.dropLast(4).last == "-" else { return nil }
    return Int(name.suffix(4)).flatMap(node.child(index:))
  }

  func member(_ name: String, in interpreter: JSInterpreter) throws -> JSValue? {
    switch node.role {
    case .composition: try compositionMember(name, in: interpreter)
    case .layer: try layerMember(name, in: interpreter)
    case .group, .contents: try groupMember(name, in: interpreter)
    case .property: try propertyMember(name, in: interpreter) ?? groupMember(name, in: interpreter)
    }
  }

  func groupMember(_ name: String, in interpreter: JSInterpreter) throws -> JSValue? {
    try interpreter.charge(steps: node.children.count / 4)
    if let child = node.child(attribute: name) { return .host(Reference(child)) }
    switch name {
    // The exporter rewrites `name` as `_name`.
    case "name", "_name": return .string(node.name)
    case "matchName": return .string(node.label.matchName)
    case "propertyIndex": return JSValue(node.label.index)
    case "numProperties": return JSValue(node.children.count)
    case "active", "enabled": return .boolean(!node.flag("hd") && (node.json?["en"] == nil || node.flag("en")))
    case "invert", "inverted": return .boolean(node.flag("inv"))
    case "param", "property": return .host(self)
    case "propertyGroup": return .native(Self.propertyGroup)
    default: return nil
    }
  }

  private static let propertyGroup = JSNative { call in
    var node = try call.subject
    for _ in 0..<max(try call.integer(0, else: 1), 0) {
      guard let parent = node.parent else { throw JSError("There is no group that far up.") }
      node = parent
    }
    return .host(Reference(node))
  }

  private func compositionMember(_ name: String, in interpreter: JSInterpreter) throws -> JSValue? {
    guard case .composition(let size) = node.role else { return nil }
    let project = try interpreter.evaluation.project
    switch name {
    case "layer": return .native(Self.layer)
    case "name", "_name": return .string(node.name)
    case "width": return .number(size.x)
    case "height": return .number(size.y)
    case "numLayers": return JSValue(node.children.count)
    case "frameDuration": return .number(1 / project.frameRate)
    case "duration": return .number(project.times.upperBound / project.frameRate)
    case "displayStartTime": return .number(0)
    case "pixelAspect": return .number(1)
    case "marker": return .host(try MarkerList(of: node, in: interpreter))
    default: return nil
    }
  }

  /// By name, by index, or by its distance from another layer.
  private static let layer = JSNative { call in
    var key = call[0]
    if case .host(let other as Reference) = key, other.node.role == .layer {
      key = .number(try Double(other.node.label.index) + call.number(1, else: 0))
    }
    guard let layer = try child(key, of: call.subject.composition, in: call.interpreter) else {
      throw JSError("There is no layer \"\(try call.interpreter.string(key).prefix(50))\".")
    }
    return .host(Reference(layer))
  }
}
