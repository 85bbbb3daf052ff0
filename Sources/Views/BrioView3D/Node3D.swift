import BrioGeometry
import BrioViewCore
import BrioViewDrawing

/// An object, a light, a label, or a group of them. Each change of place applies after those before it.
///
/// ```swift
/// Node3D(ball, material: gold).scaled(by: 2).moved(y: 1).rotated(by: .degrees(30))
/// ```
public struct Node3D {
  package enum Content {
    case group([Node3D])
    case object(Mesh3D, Material3D)
    case light(Color, intensity: Double, isDistant: Bool)
    case label(AnyView, anchor: UnitPoint, unitsPerPoint: Double?)
  }

  package let content: Content
  package private(set) var transform: Affine3D = .identity

  private init(content: Content) { self.content = content }

  /// An object, where its mesh's own coordinates put it.
  public init(_ mesh: Mesh3D, material: Material3D = Material3D()) { content = .object(mesh, material) }
  /// A group, whose nodes move, turn and scale together.
  public init(@Node3DBuilder children: () -> [Node3D]) { content = .group(children()) }

  /// A view that always faces the camera. Labels are drawn as sharp as any view, over all objects, the nearest on top.
  ///
  /// - Parameters:
  ///   - anchor: The point of the view that lies at the node's place.
  ///   - unitsPerPoint: Gives it a size in space, so that it shrinks with distance. By default it keeps its size on the
  ///     stage.
  @MainActor
  public static func label(
    anchor: UnitPoint = .bottom, unitsPerPoint: Double? = nil, @ViewBuilder content: () -> some View
  ) -> Node3D {
    Node3D(content: .label(AnyView(ZStack(content: content)), anchor: anchor, unitsPerPoint: unitsPerPoint))
  }

  /// Light from far away. At an intensity of 1, a white matt surface that faces it is white.
  public static func sun(_ color: Color = .white, intensity: Double = 1, from direction: SIMD3<Double>) -> Node3D {
    var node = Node3D(content: .light(color, intensity: intensity, isDistant: true))
    node.transform.z = direction
    return node
  }

  /// Light from the node's place, which falls off with the square of the distance. The intensity is that at one unit.
  public static func lamp(_ color: Color = .white, intensity: Double = 1) -> Node3D {
    Node3D(content: .light(color, intensity: intensity, isDistant: false))
  }

  /// Along the axes of the group that it is in, however it has been turned.
  public func moved(by offset: SIMD3<Double>) -> Node3D { then(.translation(offset)) }
  /// To the right, up, and toward the default camera.
  public func moved(x: Double = 0, y: Double = 0, z: Double = 0) -> Node3D { moved(by: SIMD3(x, y, z)) }
  /// About the origin, so that any move before it is scaled too.
  public func scaled(by factor: Double) -> Node3D { scaled(x: factor, y: factor, z: factor) }
  /// About the origin, with a factor for each axis.
  public func scaled(x: Double = 1, y: Double = 1, z: Double = 1) -> Node3D { then(.scale(SIMD3(x, y, z))) }
  /// Anticlockwise, as seen from the tip of the axis.
  public func rotated(by angle: Angle, about axis: SIMD3<Double> = SIMD3(0, 1, 0)) -> Node3D {
    then(.rotation(radians: angle.radians, about: axis))
  }

  /// The lowest and the highest corner of a box around its objects. Nil if it has none, or they are all at one point.
  public var bounds: (low: SIMD3<Double>, high: SIMD3<Double>)? {
    var box = Box3D()
    for leaf in leaves(in: .identity) {
      guard case .object(let mesh, _) = leaf.content else { continue }
      for vertex in mesh.triangles.vertices { box.include(leaf.transform.apply(SIMD3(vertex.position))) }
    }
    return (box.high - box.low).length.isNormal ? (box.low, box.high) : nil
  }

  /// Centred on the origin, and scaled so that the box around its objects just fits in a ball.
  public func fitted(inRadius radius: Double = 1) -> Node3D {
    guard let (low, high) = bounds else { return self }
    return moved(by: -(low + high) / 2).scaled(by: 2 * radius / (high - low).length)
  }

  /// This node with a change to the material of each of its objects.
  public func withMaterials(_ change: (inout Material3D) -> Void) -> Node3D {
    switch content {
    case .group(let children): Node3D(content: .group(children.map { $0.withMaterials(change) })).then(transform)
    case .object(let mesh, let material): Node3D(mesh, material: material.with(change)).then(transform)
    case .light, .label: self
    }
  }

  /// All but the groups, each with its whole transform.
  package func leaves(in outer: Affine3D) -> [Node3D] {
    guard case .group(let children) = content else { return [then(outer)] }
    return children.flatMap { $0.leaves(in: transform.then(outer)) }
  }

  package func then(_ next: Affine3D) -> Node3D {
    var node = self
    node.transform = transform.then(next)
    return node
  }
}
