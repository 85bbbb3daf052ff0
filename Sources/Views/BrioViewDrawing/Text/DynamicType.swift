@_spi(Engine) import BrioViewCore
import Foundation

/// How large the viewer wants text.
public enum DynamicTypeSize: CaseIterable, Comparable, Hashable, Sendable {
  /// The usual sizes, with body text of 14, 15, 16, 17, 19, 21 and 23 points. The default is `large`.
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  /// With body text of 28, 33, 40, 47 and 53 points.
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  /// Whether it is one of the five largest.
  public var isAccessibilitySize: Bool { self >= .accessibility1 }

  fileprivate var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}

/// The older names of the Dynamic Type sizes.
public enum ContentSizeCategory: CaseIterable, Comparable, Hashable, Sendable {
  /// The usual sizes. The default is `large`.
  case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
  /// The first three of the five largest.
  case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge
  /// The last two of the five largest.
  case accessibilityExtraExtraLarge, accessibilityExtraExtraExtraLarge

  /// Whether it is one of the five largest.
  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
}

extension Font.TextStyle {
  func metrics(at typeSize: DynamicTypeSize) -> (size: CGFloat, lineHeight: CGFloat) {
    let (sizes, lineHeights) = table
    return (sizes[typeSize.rank], lineHeights[typeSize.rank])
  }

  /// A length that is meant for the default size, grown or shrunk as this style is.
  func scale(_ length: CGFloat, to typeSize: DynamicTypeSize) -> CGFloat {
    length * metrics(at: typeSize).size / metrics(at: .large).size
  }

  /// The sizes and line heights of iOS, from the smallest Dynamic Type size to the largest.
  private var table: ([CGFloat], [CGFloat]) {
    switch self {
    case .largeTitle:
      ([31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60], [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70])
    case .title:
      ([25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58], [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68])
    case .title2:
      ([19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56], [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66])
    case .title3:
      ([17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55], [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65])
    case .headline, .body:
      ([14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53], [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62])
    case .callout:
      ([13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51], [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60])
    case .subheadline:
      ([12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49], [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58])
    case .footnote:
      ([12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44], [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52])
    case .caption:
      ([11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43], [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51])
    case .caption2:
      ([11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40], [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48])
    }
  }
}

extension EnvironmentValues {
  /// The size that text styles, custom fonts and scaled metrics follow; by default, `large`.
  public var dynamicTypeSize: DynamicTypeSize {
    get { textStyling.typeSize ?? .large }
    set { textStyling.typeSize = newValue }
  }

  /// The Dynamic Type size by its older name.
  public var sizeCategory: ContentSizeCategory {
    get { ContentSizeCategory.allCases[dynamicTypeSize.rank] }
    set { dynamicTypeSize = DynamicTypeSize.allCases[ContentSizeCategory.allCases.firstIndex(of: newValue) ?? 0] }
  }
}

extension View {
  /// Sets the Dynamic Type size in this view.
  public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

  /// Keeps the Dynamic Type size in this view within a range.
  public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
    let allowed = DynamicTypeSize.allCases.filter(range.contains)
    return transformEnvironment(\.dynamicTypeSize) { $0 = min(max($0, allowed.first ?? $0), allowed.last ?? $0) }
  }
}

/// A number that grows and shrinks with the Dynamic Type size.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize
  private let base: Value
  private let textStyle: Font.TextStyle

  /// The value is for the default size, and is scaled as the text style is.
  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
    (base, self.textStyle) = (wrappedValue, textStyle)
  }

  /// The value at the view's Dynamic Type size.
  public var wrappedValue: Value { typeSize == .large ? base : Value(textStyle.scale(CGFloat(base), to: typeSize)) }
}
