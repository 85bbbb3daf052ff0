import Foundation

/// A rule of your own for laying out views.
public protocol Layout: Animatable {
  /// What the layout keeps between measuring and placing.
  associatedtype Cache = Void
  /// The views to lay out.
  typealias Subviews = LayoutSubviews

  /// What kind of container this is.
  static var layoutProperties: LayoutProperties { get }

  /// Makes the cache, when the container is first laid out.
  func makeCache(subviews: Subviews) -> Cache
  /// Brings the cache up to date, before each later pass of layout.
  func updateCache(_ cache: inout Cache, subviews: Subviews)
  /// The space that the container likes to have around it.
  func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
  /// The container's size.
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
  /// Places the views. One that is not placed is centred.
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
  /// Where an upright line lies in the container. Nil leaves it to the views inside.
  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?
  /// Where a level line lies in the container. Nil leaves it to the views inside.
  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?
}

/// What kind of container a layout is.
public struct LayoutProperties: Sendable {
  /// The axis that spacers and dividers in it follow. Nil if it is not like a stack.
  public var stackOrientation: Axis?

  /// Those of a layout that is not like a stack.
  public init() {}
  init(stackOrientation: Axis) { self.stackOrientation = stackOrientation }
}

extension Layout where Cache == Void {
  /// For a layout that keeps nothing.
  public func makeCache(subviews: Subviews) {}
}

extension Layout {
  /// Those of a layout that is not like a stack.
  public static var layoutProperties: LayoutProperties { LayoutProperties() }

  /// Makes the cache anew.
  public func updateCache(_ cache: inout Cache, subviews: Subviews) { cache = makeCache(subviews: subviews) }

  /// The union of what the views inside like to have.
  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    subviews.isEmpty ? ViewSpacing() : subviews.reduce(.zero) { $0.union($1.spacing) }
  }

  /// Leaves the line to the views inside.
  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  /// Leaves the line to the views inside.
  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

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
    let origin = anchor.origin(of: sizeThatFits(proposal), pinnedAt: position)
    MainActor.assumeIsolated { [placement] in placement.slot = Arrangement.Slot(origin: origin, proposal: proposal) }
  }

  private var traits: Traits {
    nonisolated(unsafe) var traits = Traits()
    MainActor.assumeIsolated { [element] in traits = element.traits }
    return traits
  }
}

/// The space that a view likes to have around it.
public struct ViewSpacing: Sendable {
  fileprivate var kind: Traits.Spacing

  /// No space, whatever is beside the view.
  public static let zero: ViewSpacing = .init(kind: .none)

  /// The standard 8 points.
  public init() { kind = .standard }
  fileprivate init(kind: Traits.Spacing) { self.kind = kind }

  /// Takes the larger of the two. One spacing serves all four edges, so naming any edge changes them all.
  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    if !edges.isEmpty, kind == .none || other.kind == .standard { kind = other.kind }
  }

  /// The larger of the two. One spacing serves all four edges, so naming any edge changes them all.
  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    var result = self
    result.formUnion(other, edges: edges)
    return result
  }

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
  private var layout = AnimatedValue<any Layout>()
  private lazy var memory = LayoutMemory(node: self)

  override func update() {
    layout.set(view.layout, transaction: transaction, time: graph.time)
    if layout.isMoving(at: graph.time) { graph.updateOnNextFrame(self) }
    let shown = layout.value(at: graph.time) ?? view.layout
    let arranger =
      (shown as? any BuiltInLayout)?.arranger ?? CustomArranger(layout: shown, memory: memory)
    setChild(arranger(view.content))
  }
}

/// What a custom layout's container keeps from one pass to the next.
@MainActor
private final class LayoutMemory: LayoutObserver {
  private weak var node: Node?
  private var cache: Any?
  private var guides: Set<AlignmentKey> = []
  private var hasNewGuides: Bool = false

  init(node: Node) { self.node = node }

  func withCache<Rule: Layout, Result>(
    of layout: Rule, for children: [Element], _ body: (LayoutSubviews, inout Rule.Cache) -> Result
  ) -> Result {
    let subviews: LayoutSubviews = children.map { LayoutSubview(element: $0, placement: LayoutSubview.Placement()) }
    var value: Rule.Cache
    if let kept = cache.take() as? Kept<Rule> {
      value = kept.value
      layout.updateCache(&value, subviews: subviews)
    } else {
      value = layout.makeCache(subviews: subviews)
    }
    defer { cache = Kept<Rule>(value: value) }
    return body(subviews, &value)
  }

  /// Edges and centres are looked up only once something on the stage is known to set them.
  func declare(_ key: AlignmentKey) {
    guard let node, guides.insert(key).inserted else { return }
    if guides.count == 1 { node.graph.addLayoutObserver(self) }
    node.graph.explicitAlignments.insert(key)
    hasNewGuides = true
  }

  /// A frame around the container may have been aligned before the container was measured.
  func layoutDidFinish() {
    guard hasNewGuides, let node, node.isMounted else { return }
    hasNewGuides = false
    for container in node.elements {
      for element in container.lineage { element.setNeedsLayout() }
    }
  }

  /// Keeps one type of layout from being handed the cache of another.
  private struct Kept<Rule: Layout> {
    let value: Rule.Cache
  }
}

private struct CustomArranger: Arranger {
  private static let edgesAndCentres: [AlignmentKey] = [0, 0.5, 1].flatMap {
    [AlignmentKey(.horizontal, fraction: $0), AlignmentKey(.vertical, fraction: $0)]
  }

  let layout: any Layout
  let memory: LayoutMemory

  var axis: Axis? { type(of: layout).layoutProperties.stackOrientation }
  var runsSceneCode: Bool { true }

  func size(of children: [Element], proposal: ProposedViewSize) -> CGSize {
    run(layout, on: children, proposal: proposal, places: false).size
  }

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    run(layout, on: children, proposal: proposal, places: true)
  }

  func spacing(around children: [Element]) -> Traits.Spacing {
    func ask<Rule: Layout>(_ layout: Rule) -> Traits.Spacing {
      memory.withCache(of: layout, for: children) { layout.spacing(subviews: $0, cache: &$1).kind }
    }
    return ask(layout)
  }

  func guide(_ key: AlignmentKey, of children: [Element], proposal: ProposedViewSize) -> CGFloat? {
    func ask<Rule: Layout>(_ layout: Rule) -> CGFloat? {
      memory.withCache(of: layout, for: children) { subviews, cache in
        let size = layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
        return layout.guide(key, in: CGRect(size: size.finite), proposal: proposal, subviews: subviews, cache: &cache)
      }
    }
    return ask(layout)
  }

  private func run<Rule: Layout>(_ layout: Rule, on children: [Element], proposal: ProposedViewSize, places: Bool)
    -> Arrangement
  {
    memory.withCache(of: layout, for: children) { subviews, cache in
      let size = layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
      let bounds = CGRect(size: size.finite)
      for key in Self.edgesAndCentres
      where layout.guide(key, in: bounds, proposal: proposal, subviews: subviews, cache: &cache) != nil {
        memory.declare(key)
      }
      guard places else { return Arrangement(size: size, slots: []) }
      for subview in subviews {
        subview.place(at: UnitPoint.center.point(in: bounds), anchor: .center, proposal: proposal)
      }
      layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
      return Arrangement(size: size, slots: subviews.compactMap(\.placement.slot))
    }
  }
}

extension Layout {
  fileprivate func guide(
    _ key: AlignmentKey, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? {
    key.axis == .horizontal
      ? explicitAlignment(
        of: HorizontalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
      : explicitAlignment(
        of: VerticalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
  }
}

/// A layout that the engine has an arranger for.
protocol BuiltInLayout: Layout, Sendable where Cache == Void {
  @MainActor var arranger: any Arranger { get }
}

extension BuiltInLayout {
  func arrangement(of subviews: LayoutSubviews, proposal: ProposedViewSize) -> Arrangement {
    let elements = subviews.map(\.element)
    return MainActor.assumeIsolated { arranger.arrange(elements, proposal: proposal) }
  }

  func place(_ subviews: LayoutSubviews, in bounds: CGRect, proposal: ProposedViewSize) {
    for (subview, slot) in zip(subviews, arrangement(of: subviews, proposal: proposal).slots) {
      subview.place(
        at: CGPoint(x: bounds.minX + slot.origin.x, y: bounds.minY + slot.origin.y), proposal: slot.proposal)
    }
  }
}
