import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// A style with nothing left to look up, but not yet fitted to a frame.
package enum ResolvedStyle: Equatable {
  package enum GradientKind {
    case linear, radial, elliptical, angular
  }

  case color(RGBA)
  /// The geometry is four numbers: a unit point, and then a second one, two radii or two angles.
  case gradient(GradientKind, geometry: [Double], stops: [GradientPaint.Stop])
  case material(veil: RGBA, opacity: Double)
  case mesh(MeshPaint)
  case shader(ResolvedShader, opacity: Double)

  package func faded(by opacity: Double) -> ResolvedStyle {
    switch self {
    case .color(let color):
      return .color(color.faded(by: opacity).clamped)
    case .gradient(let kind, let geometry, let stops):
      let faded: [GradientPaint.Stop] = stops.map {
        .init(offset: $0.offset, color: $0.color.faded(by: opacity).clamped)
      }
      return .gradient(kind, geometry: geometry, stops: faded)
    case .material(let veil, let own):
      return .material(veil: veil, opacity: own * opacity)
    case .shader(let shader, let own):
      return .shader(shader, opacity: own * opacity)
    case .mesh(var mesh):
      for index in mesh.vertices.indices { mesh.vertices[index].color.alpha *= opacity }
      mesh.background.alpha *= opacity
      return .mesh(mesh)
    }
  }

  package func paint(in frame: CGRect) -> Paint {
    let fromUnit = Affine.scale(frame.width, frame.height).then(.translation(frame.minX, frame.minY))
    switch self {
    case .color(let color):
      return .color(color)
    case .material(let veil, let opacity):
      return Material.paint(veil: veil, opacity: opacity)
    case .shader(let shader, let opacity):
      return .shader(ShaderPaint(shader.program(frame.size), origin: Point(frame.origin), opacity: opacity))
    case .mesh(var mesh):
      mesh.transform = fromUnit
      return .mesh(mesh)
    case .gradient(let kind, let numbers, let stops):
      let first =
        kind == .elliptical ? Point(numbers[0], numbers[1]) : fromUnit.apply(Point(numbers[0], numbers[1]))
      let geometry: GradientPaint.Geometry =
        switch kind {
        case .linear: .linear(start: first, end: fromUnit.apply(Point(numbers[2], numbers[3])))
        case .radial, .elliptical:
          .radial(center: first, radius: max(numbers[3], 0), focus: first, focusRadius: max(numbers[2], 0))
        case .angular:
          .angular(
            center: first, startAngle: numbers[2], endAngle: numbers[3] + (numbers[2] == numbers[3] ? 2 * .pi : 0))
        }
      let transform = kind == .elliptical ? fromUnit : .identity
      return .gradient(GradientPaint(geometry, stops: stops, transform: transform, mixesPremultiplied: true))
    }
  }

  /// Two styles can be interpolated if this is the same for both.
  fileprivate var form: [Int] {
    switch self {
    case .color: [0]
    case .gradient(let kind, _, let stops):
      [1, kind == .linear ? 0 : kind == .radial ? 1 : kind == .angular ? 2 : 3, stops.count]
    case .material: [2]
    case .shader(let shader, _): [4, shader.numbers.count]
    case .mesh(let mesh): [3, mesh.columns, mesh.vertices.count]
    }
  }

  /// Replaces each number in turn, with colours premultiplied.
  fileprivate func mapNumbers(_ change: (Double) -> Double) -> ResolvedStyle {
    func map(_ color: RGBA) -> RGBA {
      let parts = Vector4(color)
      return Vector4(SIMD4(change(parts[0]), change(parts[1]), change(parts[2]), change(parts[3]))).color
    }
    switch self {
    case .color(let color):
      return .color(map(color))
    case .gradient(let kind, let geometry, let stops):
      return .gradient(
        kind, geometry: geometry.map(change),
        stops: stops.map { .init(offset: change($0.offset), color: map($0.color)) })
    case .material(let veil, let opacity):
      return .material(veil: map(veil), opacity: change(opacity))
    case .shader(let shader, let opacity):
      return .shader(shader.replacing(numbers: shader.numbers.map(change)), opacity: change(opacity))
    case .mesh(var mesh):
      mesh.vertices = mesh.vertices.map {
        MeshPaint.Vertex(position: Point(change($0.position.x), change($0.position.y)), color: map($0.color))
      }
      mesh.background = map(mesh.background)
      return .mesh(mesh)
    }
  }
}

/// A style that animates to another of the same form, and jumps to any other.
@MainActor
struct AnimatedStyle {
  private(set) var target: ResolvedStyle?
  private var color = Animated<Vector4>()
  private var numbers = Animated<VariableVector>()

  /// Redraws the element if the style is new.
  mutating func set(_ style: ResolvedStyle, for element: Element) {
    guard style != target else { return }
    defer { target = style }
    element.setNeedsDisplay()
    if case .color(let rgba) = style {
      numbers = Animated()
      return element.animate(&color, to: Vector4(rgba))
    }
    color = Animated()
    if style.form != target?.form { numbers = Animated() }
    var values: [Double] = []
    _ = style.mapNumbers { number in
      values.append(number)
      return number
    }
    element.animate(&numbers, to: VariableVector(values: values))
  }

  func paint(in frame: CGRect, _ moment: inout Moment) -> Paint {
    if case .shader(let shader, _) = target, shader.followsTime { moment.isMoving = true }
    if color.isMoving(at: moment.time) { return .color(moment.sample(color).color) }
    guard let target, numbers.isMoving(at: moment.time) else { return target?.paint(in: frame) ?? .color(.clear) }
    var values = moment.sample(numbers).values.makeIterator()
    return target.mapNumbers { values.next() ?? $0 }.paint(in: frame)
  }
}
