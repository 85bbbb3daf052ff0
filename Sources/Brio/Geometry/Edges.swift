import Foundation

/// A direction of layout.
public enum Axis: Int8, CaseIterable, Sendable {
  case horizontal, vertical

  /// Some axes.
  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { self.rawValue = rawValue }

    public static let horizontal: Set = Set(rawValue: 1)
    public static let vertical: Set = Set(rawValue: 2)
  }

  var other: Axis { self == .horizontal ? .vertical : .horizontal }

  func size(along: CGFloat, across: CGFloat) -> CGSize {
    self == .horizontal ? CGSize(width: along, height: across) : CGSize(width: across, height: along)
  }

  func point(along: CGFloat, across: CGFloat) -> CGPoint {
    self == .horizontal ? CGPoint(x: along, y: across) : CGPoint(x: across, y: along)
  }

  func proposal(along: CGFloat?, across: CGFloat?) -> ProposedViewSize {
    self == .horizontal
      ? ProposedViewSize(width: along, height: across) : ProposedViewSize(width: across, height: along)
  }
}

/// A side of a rectangle. Leading is left.
public enum Edge: Int8, CaseIterable, Sendable {
  case top, leading, bottom, trailing

  /// Some sides.
  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { self.rawValue = rawValue }
    public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }

    public static let top: Set = Set(Edge.top)
    public static let leading: Set = Set(Edge.leading)
    public static let bottom: Set = Set(Edge.bottom)
    public static let trailing: Set = Set(Edge.trailing)
    public static let horizontal: Set = [.leading, .trailing]
    public static let vertical: Set = [.top, .bottom]
    public static let all: Set = [.horizontal, .vertical]
  }

  var opposite: Edge { Edge.allCases[Int(rawValue + 2) % 4] }
  /// The unit vector from the middle toward this side.
  var direction: Point { [Point(0, -1), Point(-1, 0), Point(0, 1), Point(1, 0)][Int(rawValue)] }
}

/// The top or the bottom.
public enum VerticalEdge: Hashable, Sendable {
  case top, bottom
}

/// The leading or the trailing side.
public enum HorizontalEdge: Hashable, Sendable {
  case leading, trailing
}

/// A distance from each side.
public struct EdgeInsets: Hashable, Sendable {
  public var top: CGFloat
  public var leading: CGFloat
  public var bottom: CGFloat
  public var trailing: CGFloat

  public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

  public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
  }

  init(_ edges: Edge.Set, _ length: CGFloat) {
    self.init(
      top: edges.contains(.top) ? length : 0, leading: edges.contains(.leading) ? length : 0,
      bottom: edges.contains(.bottom) ? length : 0, trailing: edges.contains(.trailing) ? length : 0)
  }
}
