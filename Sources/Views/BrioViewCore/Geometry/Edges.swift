import BrioGeometry
import Foundation

/// A direction of layout.
public enum Axis: Int8, CaseIterable, Sendable {
  /// From left to right.
  case horizontal
  /// From top to bottom.
  case vertical

  /// Some axes.
  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// The x axis alone.
    public static let horizontal: Set = .init(rawValue: 1)
    /// The y axis alone.
    public static let vertical: Set = .init(rawValue: 2)
  }

  package var other: Axis { self == .horizontal ? .vertical : .horizontal }

  package func size(along: CGFloat, across: CGFloat) -> CGSize {
    self == .horizontal ? CGSize(width: along, height: across) : CGSize(width: across, height: along)
  }

  package func point(along: CGFloat, across: CGFloat) -> CGPoint {
    self == .horizontal ? CGPoint(x: along, y: across) : CGPoint(x: across, y: along)
  }

  package func proposal(along: CGFloat?, across: CGFloat?) -> ProposedViewSize {
    self == .horizontal
      ? ProposedViewSize(width: along, height: across) : ProposedViewSize(width: across, height: along)
  }
}

/// A side of a rectangle. Leading is left.
public enum Edge: Int8, CaseIterable, Sendable {
  /// The side with the least y.
  case top
  /// The left side, in any language.
  case leading
  /// The side with the greatest y.
  case bottom
  /// The right side, in any language.
  case trailing

  /// Some sides.
  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { self.rawValue = rawValue }
    /// The set of one side.
    public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }

    /// The upper side alone.
    public static let top: Set = .init(Edge.top)
    /// The left side alone.
    public static let leading: Set = .init(Edge.leading)
    /// The lower side alone.
    public static let bottom: Set = .init(Edge.bottom)
    /// The right side alone.
    public static let trailing: Set = .init(Edge.trailing)
    /// The left and right sides.
    public static let horizontal: Set = [.leading, .trailing]
    /// The top and the bottom.
    public static let vertical: Set = [.top, .bottom]
    /// The four sides.
    public static let all: Set = [.horizontal, .vertical]
  }

  var opposite: Edge { Edge.allCases[Int(rawValue + 2) % 4] }
  /// The unit vector from the middle toward this side.
  package var direction: Point { [Point(0, -1), Point(-1, 0), Point(0, 1), Point(1, 0)][Int(rawValue)] }
}

/// The top or the bottom.
public enum VerticalEdge: Hashable, Sendable {
  /// The side with the least y.
  case top
  /// The side with the greatest y.
  case bottom
}

/// The leading or the trailing side.
public enum HorizontalEdge: Hashable, Sendable {
  /// The left side, in any language.
  case leading
  /// The right side, in any language.
  case trailing
}

/// A distance from each side.
public struct EdgeInsets: Hashable, Sendable {
  /// In points, down from the top.
  public var top: CGFloat
  /// In points, in from the left.
  public var leading: CGFloat
  /// In points, up from the bottom.
  public var bottom: CGFloat
  /// In points, in from the right.
  public var trailing: CGFloat

  /// Zero at every side.
  public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

  /// Distances in points. Negative ones reach outward.
  public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
  }

  package init(_ edges: Edge.Set, _ length: CGFloat) {
    self.init(
      top: edges.contains(.top) ? length : 0, leading: edges.contains(.leading) ? length : 0,
      bottom: edges.contains(.bottom) ? length : 0, trailing: edges.contains(.trailing) ? length : 0)
  }
}
