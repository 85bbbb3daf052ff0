@_spi(Engine) import BrioViewCore
import Foundation

/// Something to paint shapes and text with: a colour, a gradient or a material.
public protocol ShapeStyle: Sendable {
  /// The type of the style that this one stands for.
  associatedtype Resolved: ShapeStyle = Never
  /// The style that this one stands for in an environment.
  func resolve(in environment: EnvironmentValues) -> Resolved
}

extension Never: ShapeStyle {
  public func resolve(in environment: EnvironmentValues) -> Never { switch self {} }
}

extension ShapeStyle where Resolved == Never {
  /// Brio's own styles stand for no other, so calling this stops the program.
  public func resolve(in environment: EnvironmentValues) -> Never {
    fatalError("\(Self.self) must implement resolve(in:) to stand for one of Brio's styles.")
  }
}

/// A style that the engine implements.
protocol PrimitiveStyle: ShapeStyle {
  @MainActor func primitive(in environment: EnvironmentValues) -> ResolvedStyle
}

extension ShapeStyle {
  @MainActor
  func resolved(in environment: EnvironmentValues) -> ResolvedStyle {
    if let primitive = self as? any PrimitiveStyle { return primitive.primitive(in: environment) }
    guard Resolved.self == Never.self else { return resolve(in: environment).resolved(in: environment) }
    environment.graph?.warn("The style \(Self.self) does not implement resolve(in:), and is not drawn.")
    return .color(.clear)
  }

  /// The style, less opaque.
  public func opacity(_ opacity: Double) -> some ShapeStyle {
    AnyShapeStyle { resolved(in: $0).faded(by: opacity) }
  }

  /// The style at the second level of emphasis.
  public var secondary: some ShapeStyle { opacity(0.5) }
  /// The style at the third level of emphasis.
  public var tertiary: some ShapeStyle { opacity(0.25) }
  /// The style at the fourth level of emphasis.
  public var quaternary: some ShapeStyle { opacity(0.18) }
}

/// Any style.
public struct AnyShapeStyle: PrimitiveStyle {
  private enum Storage {
    case color(Color)
    case style(any ShapeStyle)
    case computed(@MainActor @Sendable (EnvironmentValues) -> ResolvedStyle)
  }

  private let storage: Storage

  /// Hides the type of a style, so that a condition can choose between two.
  public init<Style: ShapeStyle>(_ style: Style) {
    storage = Style.self == Color.self ? (style as? Color).map(Storage.color) ?? .style(style) : .style(style)
  }

  package init(_ resolve: @escaping @MainActor @Sendable (EnvironmentValues) -> ResolvedStyle) {
    storage = .computed(resolve)
  }

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    switch storage {
    case .color(let color): color.primitive(in: environment)
    case .style(let style): style.resolved(in: environment)
    case .computed(let resolve): resolve(environment)
    }
  }
}

extension AnyShapeStyle: SelfComparing {
  package func isEquivalent(to other: AnyShapeStyle) -> Bool {
    switch (storage, other.storage) {
    case (.color(let own), .color(let theirs)): own == theirs
    // An app's own style may read an object that has changed.
    case (.style(let own), .style(let theirs)): own is any PrimitiveStyle && own.isEquivalent(toStyle: theirs)
    default: false
    }
  }
}

extension ShapeStyle {
  @MainActor
  fileprivate func isEquivalent(toStyle other: any ShapeStyle) -> Bool { areEquivalent(self, other) }
}

/// The style that `foregroundStyle` has set.
public struct ForegroundStyle: PrimitiveStyle {
  /// Stands for what `foregroundStyle` has set; by default, `Color.primary`.
  public init() {}
  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle { environment.foreground(level: 0) }
}

/// The style that `backgroundStyle` has set; by default, white or black.
public struct BackgroundStyle: PrimitiveStyle {
  /// Stands for what `backgroundStyle` has set; by default, white or black.
  public init() {}

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    var outer = environment
    outer.backgroundStyle = nil
    return (environment.backgroundStyle ?? AnyShapeStyle(Color.systemBackground)).primitive(in: outer)
  }
}

/// The style that `tint` has set; by default, the accent colour.
public struct TintShapeStyle: PrimitiveStyle {
  /// Stands for what `tint` has set; by default, the accent colour.
  public init() {}

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    var outer = environment
    outer.tint = nil
    return (environment.tint ?? AnyShapeStyle(Color.accentColor)).primitive(in: outer)
  }
}

/// The foreground style at a level of emphasis.
public struct HierarchicalShapeStyle: PrimitiveStyle {
  fileprivate let level: Int

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle { environment.foreground(level: level) }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  /// The first foreground style, at full strength.
  public static var primary: Self { Self(level: 0) }
  /// The second foreground style or, if only one is set, that at 50%.
  public static var secondary: Self { Self(level: 1) }
  /// The third foreground style, or the second of two, or the only one at 25%.
  public static var tertiary: Self { Self(level: 2) }
  /// The last of several foreground styles or, if only one is set, that at 18%.
  public static var quaternary: Self { Self(level: 3) }
  /// The last of several foreground styles or, if only one is set, that at 10%.
  public static var quinary: Self { Self(level: 4) }
}

extension ShapeStyle where Self == ForegroundStyle {
  /// Stands for what `foregroundStyle` has set; by default, `Color.primary`.
  public static var foreground: Self { Self() }
}

extension ShapeStyle where Self == BackgroundStyle {
  /// Stands for what `backgroundStyle` has set; by default, white or black.
  public static var background: Self { Self() }
}

extension ShapeStyle where Self == TintShapeStyle {
  /// Stands for what `tint` has set; by default, the accent colour.
  public static var tint: Self { Self() }
}

/// A style that is also a view.
final class StyleNode<Style: View & ShapeStyle>: ViewNode<Style> {
  override func update() { setChild(ElementView(ShapeElement.self, (Rectangle(), AnyShapeStyle(view), FillStyle()))) }
}
