import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewInput
import Foundation

/// Liquid Glass. Its look is Brio's own reading of Apple's, chosen by eye.
public struct Glass: Equatable, Sendable {
  public static let regular: Glass = .init(blur: 5, veil: 0.3)
  public static let clear: Glass = .init(blur: 1, veil: 0.06)
  /// No glass.
  public static let identity: Glass = .init(blur: 0, veil: 0)

  let blur: Double
  let veil: Double
  private(set) var tint: Color?
  private(set) var isInteractive: Bool = false

  public func tint(_ color: Color?) -> Glass {
    Glass(blur: blur, veil: veil, tint: color, isInteractive: isInteractive)
  }
  /// It then swells under a finger.
  public func interactive(_ isEnabled: Bool = true) -> Glass {
    Glass(blur: blur, veil: veil, tint: tint, isInteractive: isEnabled)
  }
}

/// A capsule.
public typealias DefaultGlassEffectShape = Capsule

/// How a piece of glass comes and goes in its container.
public enum GlassEffectTransition: Sendable {
  /// It grows out of the nearest piece.
  case matchedGeometry
  /// It grows in its place.
  case materialize
  case identity
}

extension View {
  /// Puts glass behind the view.
  public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = DefaultGlassEffectShape()) -> some View {
    wrapped(in: GlassElement.self, (glass, shape)).modifier(Swelling(isEnabled: glass.isInteractive))
  }

  /// It has no effect: a piece of glass is known by its view's identity.
  public func glassEffectID(_ id: (some Hashable & Sendable)?, in namespace: Namespace.ID) -> some View { self }

  /// Joins the pieces of a container that have the same identifier into one.
  public func glassEffectUnion(id: (some Hashable & Sendable)?, namespace: Namespace.ID) -> some View {
    environment(\.glassOptions.union, id.map { [AnyHashable($0), AnyHashable(namespace)] })
  }

  public func glassEffectTransition(_ transition: GlassEffectTransition) -> some View {
    environment(\.glassOptions.transition, transition)
  }
}

/// Draws the glass of the views inside as one sheet, whose pieces flow together where they are near.
public struct GlassEffectContainer<Content: View>: View {
  private let spacing: CGFloat
  private let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    (self.spacing, self.content) = (spacing ?? 8, content())
  }

  public var body: some View { VStack { content }.wrapped(in: GlassContainerElement.self, spacing) }
}

/// A label on a capsule of glass.
public struct GlassButtonStyle: ButtonStyle {
  @Environment(\.controlSize) private var size: ControlSize
  @Environment(\.isEnabled) private var isEnabled: Bool
  private let glass: Glass

  public init(_ glass: Glass = .regular) { self.glass = glass }

  public func makeBody(configuration: Configuration) -> some View {
    let isLarge = size == .large || size == .extraLarge
    configuration.label.opacity(isEnabled ? 1 : 0.35).padding(.horizontal, isLarge ? 20 : 12).padding(
      .vertical, isLarge ? 14 : 7
    )
    .glassEffect(glass.interactive(false)).swelling(configuration.isPressed)
  }
}

/// A white label on a capsule of glass in the tint colour.
public struct GlassProminentButtonStyle: ButtonStyle {
  @Environment(\.self) private var environment: EnvironmentValues

  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let tint: Color =
      if case .color(let color) = environment.tint?.primitive(in: environment) { Color(color) } else { .accentColor }
    StyledView(style: GlassButtonStyle(.regular.tint(tint))) { $0.makeBody(configuration: configuration) }
      .foregroundStyle(.white)
  }
}

extension ButtonStyle where Self == GlassButtonStyle {
  public static var glass: Self { Self() }
  public static func glass(_ glass: Glass) -> Self { Self(glass) }
}

extension ButtonStyle where Self == GlassProminentButtonStyle {
  public static var glassProminent: Self { Self() }
}

private struct Swelling: ViewModifier {
  @GestureState private var isPressed: Bool = false
  let isEnabled: Bool

  func body(content: Content) -> some View {
    let press = DragGesture(minimumDistance: 0).updating($isPressed) { _, state, _ in state = true }
    content.swelling(isPressed).simultaneousGesture(isEnabled ? press : nil)
  }
}

extension View {
  fileprivate func swelling(_ isPressed: Bool) -> some View {
    scaleEffect(isPressed ? 1.08 : 1).animation(.bouncy(duration: 0.35), value: isPressed)
  }
}
