import Foundation

/// The identity of a line that views can be aligned on.
public protocol AlignmentID {
  /// Where the line lies in a view that does not set it.
  static func defaultValue(in context: ViewDimensions) -> CGFloat
}

@_spi(Engine) public struct AlignmentKey: Hashable, Sendable {
  private enum Line: Hashable {
    case fraction(CGFloat)
    case firstBaseline, lastBaseline
    case custom(ObjectIdentifier)
  }

  package let axis: Axis
  private let line: Line
  private nonisolated(unsafe) var custom: (any AlignmentID.Type)?

  private init(_ axis: Axis, line: Line) {
    self.axis = axis
    self.line = line
  }

  package init(_ axis: Axis, fraction: CGFloat) { self.init(axis, line: .fraction(fraction)) }

  package init(_ axis: Axis, custom: any AlignmentID.Type) {
    self.init(axis, line: .custom(ObjectIdentifier(custom)))
    self.custom = custom
  }

  package static let firstBaseline = AlignmentKey(.vertical, line: .firstBaseline)
  package static let lastBaseline = AlignmentKey(.vertical, line: .lastBaseline)

  package var isBaseline: Bool { line == .firstBaseline || line == .lastBaseline }
  var isEdgeOrCentre: Bool { if case .fraction = line { true } else { false } }

  package func defaultValue(in dimensions: ViewDimensions) -> CGFloat {
    if case .fraction(let fraction) = line { return fraction == 0 ? 0 : fraction * dimensions.size[axis].finite }
    return custom?.defaultValue(in: dimensions) ?? dimensions.height
  }

  /// A container's guide, from those of its children.
  package func combine(_ values: [CGFloat]) -> CGFloat? {
    switch line {
    case .firstBaseline: values.min()
    case .lastBaseline: values.max()
    default: values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
    }
  }

  public static func == (a: AlignmentKey, b: AlignmentKey) -> Bool { a.axis == b.axis && a.line == b.line }
  public func hash(into hasher: inout Hasher) { hasher.combine(line) }
}

/// An upright line that views are aligned on.
public struct HorizontalAlignment: Equatable, Sendable {
  package let key: AlignmentKey

  package init(key: AlignmentKey) { self.key = key }
  private init(fraction: CGFloat) { key = AlignmentKey(.horizontal, fraction: fraction) }
  /// A line of your own, which `alignmentGuide` can set in each view.
  public init(_ id: any AlignmentID.Type) { key = AlignmentKey(.horizontal, custom: id) }

  /// The left edge, in any language.
  public static let leading: HorizontalAlignment = .init(fraction: 0)
  /// Halfway across.
  public static let center: HorizontalAlignment = .init(fraction: 0.5)
  /// The right edge, in any language.
  public static let trailing: HorizontalAlignment = .init(fraction: 1)
}

/// A level line that views are aligned on.
public struct VerticalAlignment: Equatable, Sendable {
  package let key: AlignmentKey

  package init(key: AlignmentKey) { self.key = key }
  /// A line of your own, which `alignmentGuide` can set in each view.
  public init(_ id: any AlignmentID.Type) { key = AlignmentKey(.vertical, custom: id) }

  /// The upper edge.
  public static let top: VerticalAlignment = .init(key: AlignmentKey(.vertical, fraction: 0))
  /// Halfway down.
  public static let center: VerticalAlignment = .init(key: AlignmentKey(.vertical, fraction: 0.5))
  /// The lower edge.
  public static let bottom: VerticalAlignment = .init(key: AlignmentKey(.vertical, fraction: 1))
  /// The baseline of the topmost line of text, or the lower edge of a view that has none.
  public static let firstTextBaseline: VerticalAlignment = .init(key: .firstBaseline)
  /// The baseline of the lowest line of text, or the lower edge of a view that has none.
  public static let lastTextBaseline: VerticalAlignment = .init(key: .lastBaseline)
}

/// A point that views are aligned on.
public struct Alignment: Equatable, Sendable {
  /// The upright line through the point.
  public var horizontal: HorizontalAlignment
  /// The level line through the point.
  public var vertical: VerticalAlignment

  /// The point where two lines cross.
  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  /// The top left corner.
  public static let topLeading: Alignment = .init(horizontal: .leading, vertical: .top)
  /// The middle of the top edge.
  public static let top: Alignment = .init(horizontal: .center, vertical: .top)
  /// The top right corner.
  public static let topTrailing: Alignment = .init(horizontal: .trailing, vertical: .top)
  /// The middle of the left edge.
  public static let leading: Alignment = .init(horizontal: .leading, vertical: .center)
  /// The middle of the view.
  public static let center: Alignment = .init(horizontal: .center, vertical: .center)
  /// The middle of the right edge.
  public static let trailing: Alignment = .init(horizontal: .trailing, vertical: .center)
  /// The bottom left corner.
  public static let bottomLeading: Alignment = .init(horizontal: .leading, vertical: .bottom)
  /// The middle of the bottom edge.
  public static let bottom: Alignment = .init(horizontal: .center, vertical: .bottom)
  /// The bottom right corner.
  public static let bottomTrailing: Alignment = .init(horizontal: .trailing, vertical: .bottom)
  /// Halfway across, on the baseline of the topmost line of text.
  public static let centerFirstTextBaseline: Alignment = .init(horizontal: .center, vertical: .firstTextBaseline)
  /// Halfway across, on the baseline of the lowest line of text.
  public static let centerLastTextBaseline: Alignment = .init(horizontal: .center, vertical: .lastTextBaseline)
  /// At the left edge, on the baseline of the topmost line of text.
  public static let leadingFirstTextBaseline: Alignment = .init(horizontal: .leading, vertical: .firstTextBaseline)
  /// At the left edge, on the baseline of the lowest line of text.
  public static let leadingLastTextBaseline: Alignment = .init(horizontal: .leading, vertical: .lastTextBaseline)
  /// At the right edge, on the baseline of the topmost line of text.
  public static let trailingFirstTextBaseline: Alignment = .init(
    horizontal: .trailing, vertical: .firstTextBaseline)
  /// At the right edge, on the baseline of the lowest line of text.
  public static let trailingLastTextBaseline: Alignment = .init(horizontal: .trailing, vertical: .lastTextBaseline)
}

/// A view's size and guides, during layout.
public struct ViewDimensions {
  package let size: CGSize
  package var element: Element?
  package var proposal: ProposedViewSize = .unspecified

  package init(size: CGSize, element: Element? = nil, proposal: ProposedViewSize = .unspecified) {
    self.size = size
    self.element = element
    self.proposal = proposal
  }

  /// In points, as the view has chosen it for the size offered.
  public var width: CGFloat { size.width }
  /// In points, as the view has chosen it for the size offered.
  public var height: CGFloat { size.height }

  /// How far a guide is from the left edge, whether it has been set or is the default.
  public subscript(guide: HorizontalAlignment) -> CGFloat { self[guide.key] }
  /// How far a guide is from the top, whether it has been set or is the default.
  public subscript(guide: VerticalAlignment) -> CGFloat { self[guide.key] }
  /// How far a guide is from the left edge. Nil unless the view, or one inside it, sets it.
  public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { self[explicit: guide.key] }
  /// How far a guide is from the top. Nil unless the view, or one inside it, sets it, as text does its baselines.
  public subscript(explicit guide: VerticalAlignment) -> CGFloat? { self[explicit: guide.key] }

  package subscript(alignment: Alignment) -> CGPoint {
    CGPoint(x: self[alignment.horizontal], y: self[alignment.vertical])
  }
  package subscript(key: AlignmentKey) -> CGFloat { self[explicit: key] ?? key.defaultValue(in: self) }

  subscript(explicit key: AlignmentKey) -> CGFloat? {
    guard let element else { return nil }
    return MainActor.assumeIsolated { [proposal] in
      let declared = element.graph.explicitAlignments
      guard !key.isEdgeOrCentre || (!declared.isEmpty && declared.contains(key)) else { return nil }
      return element.explicitAlignment(key, proposal: proposal)
    }
  }
}

extension View {
  /// Sets where an upright line lies in this view.
  public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    wrapped(in: GuideElement.self, (guide.key, computeValue))
  }

  /// Sets where a level line lies in this view.
  public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
    -> some View
  {
    wrapped(in: GuideElement.self, (guide.key, computeValue))
  }
}

private final class GuideElement: WrapperElement, ConfigurableElement {
  private var guide: (key: AlignmentKey, compute: (ViewDimensions) -> CGFloat)?

  func configure(_ guide: (key: AlignmentKey, compute: (ViewDimensions) -> CGFloat), in _: EnvironmentValues) {
    self.guide = guide
    graph.explicitAlignments.insert(guide.key)
    setNeedsLayout()
  }

  override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    guard let guide, guide.key == key else { return super.explicitAlignment(key, proposal: proposal) }
    return trackingReads { guide.compute(content.dimensions(for: proposal)) }
  }
}
