import Foundation

/// Any transition.
public struct AnyTransition {
  /// One change to the view, which is applied with `isActive` when the view is away.
  struct Effect {
    var apply: @MainActor (_ content: AnyView, _ isActive: Bool) -> any View
    /// The outer nil leaves it to the transaction.
    var animation: Animation?? = nil
  }

  private(set) var insertion: [Effect]
  private(set) var removal: [Effect]

  private init(insertion: [Effect], removal: [Effect]) {
    self.insertion = insertion
    self.removal = removal
  }

  private init(_ apply: @escaping @MainActor (AnyView, Bool) -> any View) {
    self.init(insertion: [Effect(apply: apply)], removal: [Effect(apply: apply)])
  }

  /// Hides the type of a transition.
  @MainActor @preconcurrency
  public init<Custom: Transition>(_ transition: Custom) {
    func effect(_ away: TransitionPhase) -> Effect {
      Effect { content, isActive in
        StyledView(style: transition) {
          $0.body(content: ModifierContent(content: content), phase: isActive ? away : .identity)
        }
      }
    }
    self.init(insertion: [effect(.willAppear)], removal: [effect(.didDisappear)])
  }

  /// Appears and goes at once.
  public static var identity: AnyTransition { AnyTransition(insertion: [], removal: []) }
  /// Fades.
  public static var opacity: AnyTransition { AnyTransition { $0.opacity($1 ? 0 : 1) } }
  /// Grows from nothing.
  public static var scale: AnyTransition { scale(scale: 0) }
  /// Enters from the leading edge and leaves by the trailing one.
  public static var slide: AnyTransition {
    asymmetric(insertion: .move(edge: .leading), removal: .move(edge: .trailing))
  }

  /// Fades, blurs and shrinks a little.
  public static var blurReplace: AnyTransition { blurReplace(.downUp) }

  /// Whether the view that goes shrinks or grows. The one that comes always grows.
  public enum BlurReplaceConfiguration: Hashable, Sendable {
    /// The view that goes shrinks to 90%.
    case downUp
    /// The view that goes grows to 110%.
    case upUp
  }

  /// Fades, blurs and changes size a little.
  public static func blurReplace(_ configuration: BlurReplaceConfiguration) -> AnyTransition {
    AnyTransition { $0.blur(radius: $1 ? 7 : 0) }.combined(with: .opacity)
      .combined(with: .asymmetric(insertion: .scale(0.9), removal: .scale(configuration == .downUp ? 0.9 : 1.1)))
  }

  /// Grows from a scale.
  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
    AnyTransition { $0.scaleEffect($1 ? scale : 1, anchor: anchor) }
  }

  /// Grows from a scale.
  public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> AnyTransition {
    .scale(scale: scale, anchor: anchor)
  }

  /// Moves in from an offset.
  public static func offset(_ offset: CGSize) -> AnyTransition { AnyTransition { $0.offset($1 ? offset : .zero) } }
  /// Moves in from an offset.
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { offset(CGSize(width: x, height: y)) }

  /// Moves in from one side, by the view's own size.
  public static func move(edge: Edge) -> AnyTransition {
    AnyTransition { $0.transformed(by: .relativeOffset, $1 ? Vector8(edge.direction.x, edge.direction.y) : .zero) }
  }

  /// Fades in from one side, and out toward the other.
  public static func push(from edge: Edge) -> AnyTransition {
    asymmetric(insertion: .move(edge: edge), removal: .move(edge: edge.opposite)).combined(with: .opacity)
  }

  /// Goes between two values of a modifier.
  @MainActor @preconcurrency
  public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> AnyTransition {
    AnyTransition { $0.modifier($1 ? active : identity) }
  }

  /// One transition for coming and another for going.
  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
    AnyTransition(insertion: insertion.insertion, removal: removal.removal)
  }

  /// Both at once.
  public func combined(with other: AnyTransition) -> AnyTransition {
    AnyTransition(insertion: insertion + other.insertion, removal: removal + other.removal)
  }

  /// Uses this animation, whatever the change was made with.
  public func animation(_ animation: Animation?) -> AnyTransition {
    func timed(_ effect: Effect) -> Effect {
      Effect(apply: effect.apply, animation: effect.animation ?? .some(animation))
    }
    return AnyTransition(insertion: insertion.map(timed), removal: removal.map(timed))
  }
}

private final class TransitionElement: WrapperElement, ConfigurableElement {
  private var transition: Traits.Transition?

  func configure(_ value: AnyTransition, in environment: EnvironmentValues) {
    transition = Traits.Transition(value: value, scope: scope, environment: environment)
  }

  override var traits: Traits {
    var traits: Traits = content.traits
    traits.transition = traits.transition ?? transition
    return traits
  }
}

extension View {
  /// Sets how the view is inserted and removed. The default is to fade.
  public func transition(_ transition: AnyTransition) -> some View {
    wrapped(in: TransitionElement.self, transition)
  }

  /// Sets how the view is inserted and removed.
  @_disfavoredOverload
  public func transition(_ transition: some Transition) -> some View { self.transition(AnyTransition(transition)) }
}
