@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// One mark, as it was written.
struct Mark {
  enum Kind {
    case bar, line, area, point, rule, rectangle, sector
  }

  /// Where it lies along an axis.
  enum Extent {
    case at(Plotted, MarkDimension = .automatic)
    case between(Plotted, Plotted)
    /// Points from the plot's edges, of which nil is the edge itself.
    case across(CGFloat?, CGFloat?)
    /// Points from the plot's start, or nil for its middle.
    case fixed(CGFloat?)
  }

  struct Annotation {
    let position: AnnotationPosition
    let alignment: Alignment
    let spacing: CGFloat
    let overflow: AnnotationOverflowResolution
    let content: AnyView
  }

  let kind: Kind
  var x: Extent
  var y: Extent
  var stacking: MarkStackingMethod = .unstacked
  var series: Datum?
  var radii: (inner: MarkDimension, outer: MarkDimension, inset: CGFloat) = (.automatic, .automatic, 0)
  var id: [AnyHashable] = []

  // Of two modifiers for one of these, the inner counts.
  var style: AnyShapeStyle?
  var styleKey: Datum?
  var group: Datum?
  var lineStyle: StrokeStyle?
  var lineStyleKey: Datum?
  var interpolation: InterpolationMethod?
  var symbol: AnyView?
  var symbolKey: Datum?
  var symbolSize: CGSize?
  var symbolSizeKey: Datum?
  var cornerRadius: CGFloat?
  var zIndex: Double?

  /// Of its band, for all of the groups together.
  var groupShare: Double = 0.8
  var offset: CGSize = .zero
  var effects: [(AnyView) -> AnyView] = []
  var annotations: [Annotation] = []
}

/// The width or the radius of a mark.
public enum MarkDimension: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
  case automatic
  case fixed(CGFloat)
  case ratio(CGFloat)
  case inset(CGFloat)

  public init(floatLiteral value: Double) { self = .fixed(value) }
  public init(integerLiteral value: Int) { self = .fixed(CGFloat(value)) }

  /// - Parameter sides: How many sides an inset is taken from.
  func length(in room: CGFloat, automatic: CGFloat, sides: CGFloat = 2) -> CGFloat {
    switch self {
    case .automatic: automatic
    case .fixed(let length): max(length, 0)
    case .ratio(let share): max(room * share, 0)
    case .inset(let inset): max(room - sides * inset, 0)
    }
  }
}

/// How marks that share a place are piled up.
public enum MarkStackingMethod: Sendable {
  case standard, normalized, center, unstacked
}
