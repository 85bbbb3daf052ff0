import Foundation

/// A rule of your own for laying out views.
public protocol Layout: Animatable {
  /// What the layout keeps between measuring and placing.
  associatedtype Cache = Void
  /// The views to lay out.
  typealias Subviews = LayoutSubviews

  /// Makes the cache, for each pass of layout.
  func makeCache(subviews: Subviews) -> Cache
  /// The container's size.
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
  /// Places the views. One that is not placed is centred.
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
}

extension Layout where Cache == Void {
  /// For a layout that keeps nothing.
  public func makeCache(subviews: Subviews) {}
}

extension Layout {
  /// A view that lays out the content by this rule.
  @MainActor @preconcurrency
  public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
    LayoutView(layout: self, content: content())
  }
}

/// The key of a value that a view hands to a custom layout.
public protocol LayoutValueKey {
  /// The type of the value.
  associatedtype Value
  /// The value of a view that does not set it.
  static var defaultValue: Value { get }
}

/// The views that a custom layout arranges.
public typealias LayoutSubviews = [LayoutSubview]

/// One view in a custom layout.
public struct LayoutSubview: Equatable {
  @MainActor
  fileprivate final class Placement {
    var slot: Arrangement.Slot?
  }

  fileprivate let element: Element
  fileprivate let placement: Placement

  public static func == (a: LayoutSubview, b: LayoutSubview) -> Bool { a.element === b.element }

  /// The value that `layoutValue` has set.
  public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    traits[key]
  }

  /// The value that `layoutPriority` has set.
  public var priority: Double { traits.layoutPriority }
  /// The space that the view likes to have around it.
  public var spacing: ViewSpacing { ViewSpacing(kind: traits.spacing) }

  /// The size that the view chooses.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    MainActor.assumeIsolated { [element] in element.size(for: proposal) }
  }

  /// The size that the view chooses, and its guides.
  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(size: sizeThatFits(proposal), element: element, proposal: proposal)
  }

  /// Puts a point of the view at a position.
  public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
    let origin: CGPoint = anchor.origin(of: sizeThatFits(proposal), pinnedAt: position)
    MainActor.assumeIsolated { [placement] in placement.slot = Arrangement.Slot(origin: origin, proposal: proposal) }
  }

  private var traits: Traits {
    nonisolated(unsafe) var traits: Traits = Traits()
    MainActor.assumeIsolated { [element] in traits = element.traits }
    return traits
  }
}

/// The space that a view likes to have around it.
public struct ViewSpacing: Sendable {
  fileprivate let kind: Traits.Spacing

  /// The space between this view and the next.
  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat { kind.distance(to: next.kind, along: axis) }
}

/// Any layout. Views keep their identity, and animate, when it is changed for another.
public struct AnyLayout {
  private let layout: any Layout

  /// Hides the type of a layout.
  public init(_ layout: some Layout) { self.layout = layout }

  /// A view that lays out the content by this rule.
  @MainActor @preconcurrency
  public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
    LayoutView(layout: layout, content: content())
  }
}

private struct LayoutView: PrimitiveView {
  let layout: any Layout
  let content: any View

  func makeNode(at site: NodeSite) -> Node { LayoutNode(self, at: site) }
}

private final class LayoutNode: ViewNode<LayoutView> {
  private var layout: AnimatedValue<any Layout> = AnimatedValue()

  override func update() {
    layout.set(view.layout, transaction: transaction, time: graph.time)
    if layout.isMoving(at: graph.time) { graph.updateOnNextFrame(self) }
    let shown: any Layout = layout.value(at: graph.time) ?? view.layout
    let arranger: any Arranger = (shown as? any BuiltInLayout)?.arranger ?? CustomArranger(layout: shown)
    setChild(arranger(view.content))
  }
}

private struct CustomArranger: Arranger {
  let layout: any Layout

  var runsSceneCode: Bool { true }

  func size(of children: [Element], proposal: ProposedViewSize) -> CGSize {
    Self.run(layout, on: children, proposal: proposal, places: false).size
  }

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    Self.run(layout, on: children, proposal: proposal, places: true)
  }

  private static func run<Rule: Layout>(
    _ layout: Rule, on children: [Element], proposal: ProposedViewSize, places: Bool
  )
    -> Arrangement
  {
    let subviews: LayoutSubviews = children.map { LayoutSubview(element: $0, placement: LayoutSubview.Placement()) }
    var cache: Rule.Cache = layout.makeCache(subviews: subviews)
    let size: CGSize = layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
    guard places else { return Arrangement(size: size, slots: []) }
    let bounds: CGRect = CGRect(size: size.finite)
    for subview in subviews {
      subview.place(at: UnitPoint.center.point(in: bounds), anchor: .center, proposal: proposal)
    }
    layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
    return Arrangement(size: size, slots: subviews.compactMap(\.placement.slot))
  }
}

/// A layout that the engine has an arranger for.
protocol BuiltInLayout: Layout, Sendable where Cache == Void {
  @MainActor var arranger: any Arranger { get }
}

extension BuiltInLayout {
  func arrangement(of subviews: LayoutSubviews, proposal: ProposedViewSize) -> Arrangement {
    let elements: [Element] = subviews.map(\.element)
    return MainActor.assumeIsolated { arranger.arrange(elements, proposal: proposal) }
  }

  func place(_ subviews: LayoutSubviews, in bounds: CGRect, proposal: ProposedViewSize) {
    for (subview, slot) in zip(subviews, arrangement(of: subviews, proposal: proposal).slots) {
      subview.place(
        at: CGPoint(x: bounds.minX + slot.origin.x, y: bounds.minY + slot.origin.y), proposal: slot.proposal)
    }
  }
}
