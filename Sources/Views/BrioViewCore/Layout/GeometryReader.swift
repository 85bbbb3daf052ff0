import BrioPicture
import Foundation

/// A view that takes all the space offered, and makes its content from its own size and place.
public struct GeometryReader<Content: View>: View {
  /// Makes the content, which is placed at the top left.
  public var content: (GeometryProxy) -> Content

  /// The closure runs during layout, and again when the size, or a frame that it asked for, changes.
  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }
  public var body: some View { ElementView(GeometryElement.self, content) }
}

/// The size and place of a view.
public struct GeometryProxy {
  fileprivate let reader: GeometryElement

  /// The view's size.
  public let size: CGSize
  /// How far the reader could reach beyond its frame, if it ignored the safe area.
  public let safeAreaInsets: EdgeInsets

  /// The view's frame, once any animation has ended.
  public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
    nonisolated(unsafe) let space = coordinateSpace
    return ask { $0.frame(in: space) }
  }

  /// The frame of a named space, in this view's coordinates.
  public func bounds(of coordinateSpace: CoordinateSpace) -> CGRect? {
    nonisolated(unsafe) let space = coordinateSpace
    let bounds = ask { reader in reader.ancestor(defining: space).map(reader.localFrame) ?? .null }
    return bounds.isNull ? nil : bounds
  }

  /// An anchor's value, in this view's coordinates.
  public subscript<Value>(anchor: Anchor<Value>) -> Value {
    anchor.source.measure(ask { [element = anchor.element] in $0.localFrame(of: element) })
  }

  private func ask(_ question: @escaping @MainActor (Element) -> CGRect) -> CGRect {
    MainActor.assumeIsolated { [reader] in reader.answer(question) }
  }
}

/// A point or a rectangle in some view, which a `GeometryProxy` can turn into its own coordinates.
public struct Anchor<Value>: Equatable {
  /// Which part of a view to take.
  public struct Source {
    fileprivate let part: AnchorPart
    fileprivate let measure: (CGRect) -> Value
  }

  fileprivate let source: Source
  fileprivate let element: Element

  package init(_ source: Source, of element: Element) {
    self.source = source
    self.element = element
  }

  public static func == (a: Anchor, b: Anchor) -> Bool { a.element === b.element && a.source.part == b.source.part }
}

/// What an anchor's source measures, in a form that can be compared.
private enum AnchorPart: Equatable {
  case bounds
  case rect(CGRect)
  case point(CGPoint)
  case unitPoint(UnitPoint)
}

extension Anchor.Source where Value == CGRect {
  /// The view's whole frame.
  public static var bounds: Self { Self(part: .bounds) { $0 } }
  /// A rectangle, in points from the view's top left.
  public static func rect(_ rect: CGRect) -> Self {
    Self(part: .rect(rect)) { rect.offsetBy(dx: $0.minX, dy: $0.minY) }
  }
}

extension Anchor.Source where Value == CGPoint {
  /// A place, in points from the view's top left.
  public static func point(_ point: CGPoint) -> Self {
    Self(part: .point(point)) { CGPoint(x: $0.minX + point.x, y: $0.minY + point.y) }
  }
  /// A place, as shares of the view's size.
  public static func unitPoint(_ point: UnitPoint) -> Self { Self(part: .unitPoint(point), measure: point.point) }
  /// The top left corner.
  public static var topLeading: Self { unitPoint(.topLeading) }
  /// The middle of the top edge.
  public static var top: Self { unitPoint(.top) }
  /// The top right corner.
  public static var topTrailing: Self { unitPoint(.topTrailing) }
  /// The middle of the left edge.
  public static var leading: Self { unitPoint(.leading) }
  /// The middle of the view.
  public static var center: Self { unitPoint(.center) }
  /// The middle of the right edge.
  public static var trailing: Self { unitPoint(.trailing) }
  /// The bottom left corner.
  public static var bottomLeading: Self { unitPoint(.bottomLeading) }
  /// The middle of the bottom edge.
  public static var bottom: Self { unitPoint(.bottom) }
  /// The bottom right corner.
  public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}

extension View {
  /// Runs an action with something worked out from the view's geometry, at first and whenever it changes.
  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some View {
    background { GeometryReader { EmptyView().onChange(of: transform($0), initial: true, action) } }
  }

  /// Runs an action with something worked out from the view's geometry, at first and whenever it changes.
  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ newValue: Value) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { _, new in action(new) }
  }
}

/// Evaluates its content when it is placed, and again if an answer that the content was given no longer holds.
final class GeometryElement: Element, ConfigurableElement, LayoutObserver {
  private lazy var children = ChildList(owner: self)
  private var content: (make: (GeometryProxy) -> any View, environment: EnvironmentValues)?
  private var evaluatedSize: CGSize?
  private var evaluatedInsets = EdgeInsets()
  private var answers: [(question: @MainActor (Element) -> CGRect, answer: CGRect)] = []
  private var isObserving: Bool = false
  private var isEvaluating: Bool = false

  func configure(_ make: @escaping (GeometryProxy) -> any View, in environment: EnvironmentValues) {
    content = (make, environment)
    if let node, evaluatedSize != nil { graph.contentWillBeRemadeByLayout(of: node) }
    evaluatedSize = nil
    childNeedsLayout()
  }

  override func hasOwnSize(for proposal: ProposedViewSize) -> Bool { true }

  override func placeContent() {
    if let content, evaluatedSize != frame.size || evaluatedInsets != safeAreaInsets, node?.isMounted == true {
      (evaluatedSize, evaluatedInsets) = (frame.size, safeAreaInsets)
      answers = []
      isEvaluating = true
      let proxy = GeometryProxy(reader: self, size: frame.size, safeAreaInsets: directed(evaluatedInsets))
      children.update(trackingReads { content.make(proxy) }, in: content.environment)
      _ = children.elements
      isEvaluating = false
    }
    children.placeAll(in: frame, alignment: .topLeading)
  }

  /// The children are about to be placed anyway, and cannot change this element's size.
  override func childNeedsLayout() {
    if !isEvaluating { super.childNeedsLayout() }
  }

  override func draw(_ moment: inout Moment) -> Picture { children.picture(&moment) }
  override var drawsInItsFrame: Bool { false }

  fileprivate func answer(_ question: @escaping @MainActor (Element) -> CGRect) -> CGRect {
    if !isObserving { graph.addLayoutObserver(self) }
    isObserving = true
    let answer = question(self)
    // Code that keeps the proxy may ask for ever; its first questions are enough to notice a move.
    if answers.count < 1024 { answers.append((question, answer)) }
    return answer
  }

  func layoutDidFinish() {
    guard node?.isMounted == true, answers.contains(where: { $0.question(self) != $0.answer }) else { return }
    evaluatedSize = nil
    childNeedsLayout()
  }
}
