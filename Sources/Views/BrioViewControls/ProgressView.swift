@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A spinner, or a bar for work whose progress is known.
public struct ProgressView<Label: View>: View {
  @Environment(\.progressViewStyle) private var style: (any ProgressViewStyle)?
  private var configuration: ProgressViewStyleConfiguration

  /// A bar that is filled to `value` out of `total`, or a spinner while the value is nil.
  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1, @ViewBuilder label: () -> Label) {
    configuration = ProgressViewStyleConfiguration(
      fractionCompleted: value.map { Double($0 / total).clampedToUnit },
      label: Label.self == EmptyView.self ? nil : AnyView(label()))
  }

  /// A bar with a label above it, and one below that says how far it has come.
  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1, @ViewBuilder label: () -> Label, @ViewBuilder currentValueLabel: () -> some View
  ) {
    self.init(value: value, total: total, label: label)
    configuration.currentValueLabel = AnyView(currentValueLabel())
  }

  /// The progress view that a style was given.
  public init(_ configuration: ProgressViewStyleConfiguration) where Label == AnyView {
    self.configuration = configuration
  }

  /// A spinner over a label.
  public init(@ViewBuilder label: () -> Label) { self.init(value: Double?.none, label: label) }
  /// A spinner with no label.
  public init() where Label == EmptyView { self.init {} }
  /// A bar that is filled to `value` out of `total`, or a spinner while the value is nil.
  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1) where Label == EmptyView {
    self.init(value: value, total: total) {}
  }

  public var body: some View {
    let usual: any ProgressViewStyle =
      configuration.fractionCompleted == nil ? CircularProgressViewStyle() : LinearProgressViewStyle()
    // A style's own body may hold a progress view, which is then of the usual kind.
    return (style ?? usual).styled(configuration).environment(\.progressViewStyle, nil)
  }
}

/// A progress view's label and state.
public struct ProgressViewStyleConfiguration {
  /// From 0 to 1, if it is known.
  public let fractionCompleted: Double?
  /// Nil if the progress view has none.
  public let label: AnyView?
  /// Says how far the work has come. Nil if the progress view has none.
  public var currentValueLabel: AnyView?
}

/// How progress views look.
@MainActor @preconcurrency
public protocol ProgressViewStyle {
  /// The type of the styled view.
  associatedtype Body: View
  /// What the style is told about one progress view.
  typealias Configuration = ProgressViewStyleConfiguration
  /// Makes one progress view. Any that it holds in turn has the usual style.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension ProgressViewStyle {
  fileprivate func styled(_ configuration: Configuration) -> AnyView {
    AnyView(StyledView(style: self) { $0.makeBody(configuration: configuration) })
  }
}

/// A bar under the label.
public struct LinearProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  /// Nil takes the tint from the environment.
  public init(tint: Color? = nil) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    VStack(alignment: .leading, spacing: 4) {
      configuration.label
      ProgressTrack(fraction: configuration.fractionCompleted ?? 0).transformEnvironment(\.tint) {
        $0 = tint.map(AnyShapeStyle.init) ?? $0
      }
      configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
    }
  }
}

/// Eight spokes, whose brightness goes round once a second, over the label.
public struct CircularProgressViewStyle: ProgressViewStyle {
  @Environment(\.tint) private var inheritedTint: AnyShapeStyle?
  @Environment(\.controlSize) private var size: ControlSize
  private let tint: Color?

  /// Nil takes the tint from the environment, or else grey.
  public init(tint: Color? = nil) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    let side: CGFloat = size == .large || size == .extraLarge ? 37 : size == .regular ? 20 : 14
    let style = tint.map(AnyShapeStyle.init) ?? inheritedTint ?? AnyShapeStyle(Color.gray)
    return VStack {
      TimelineView(.animation) { timeline in
        ZStack {
          ForEach(0..<8) { spoke in
            let age = timeline.date.timeIntervalSinceReferenceDate - Double(spoke) / 8
            Capsule().fill(style).frame(width: side / 8, height: side / 3).offset(y: -side / 3)
              .rotationEffect(.degrees(45 * Double(spoke))).opacity(1 - 0.8 * (age - age.rounded(.down)))
          }
        }
      }
      .frame(width: side, height: side).animation(nil)
      configuration.label.foregroundStyle(.secondary)
    }
  }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
  /// A spinner, even if the progress is known.
  public static var circular: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
  /// A bar, which is empty if the progress is not known.
  public static var linear: Self { Self() }
}

extension EnvironmentValues {
  private enum ProgressStyleKey: EnvironmentKey { static var defaultValue: (any ProgressViewStyle)? { nil } }

  fileprivate var progressViewStyle: (any ProgressViewStyle)? {
    get { self[ProgressStyleKey.self] }
    set { self[ProgressStyleKey.self] = newValue }
  }
}

extension View {
  /// Sets how the progress views in this view look.
  public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
    environment(\.progressViewStyle, style)
  }
}

struct ProgressTrack: View {
  let fraction: Double

  var body: some View {
    Capsule().fill(Color.controlFill).frame(height: 4)
      .overlay { GeometryReader { Capsule().fill(.tint).frame(width: $0.size.width * fraction) } }
  }
}
