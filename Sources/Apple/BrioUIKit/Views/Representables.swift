@_spi(Engine) import BrioViewCore
import Foundation

/// A UIKit view among SwiftUI's.
@MainActor @preconcurrency
public protocol UIViewRepresentable: View {
  associatedtype UIViewType: UIView
  associatedtype Coordinator = Void
  typealias Context = UIViewRepresentableContext<Self>

  func makeUIView(context: Context) -> UIViewType
  func updateUIView(_ uiView: UIViewType, context: Context)
  func makeCoordinator() -> Coordinator
  func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize?
  static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator)
}

extension UIViewRepresentable where Coordinator == Void {
  public func makeCoordinator() {}
}

extension UIViewRepresentable {
  public func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize? { nil }
  public static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator) {}
  public var body: some View { RepresentedView(source: self) }
}

/// What a wrapped view is made and updated with.
@MainActor @preconcurrency
public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
  public let coordinator: Representable.Coordinator
  public let transaction: Transaction
  public let environment: EnvironmentValues
}

/// A view controller's view among SwiftUI's. Of UIKit's own controllers, only `UIHostingController` is provided.
@MainActor @preconcurrency
public protocol UIViewControllerRepresentable: View {
  associatedtype UIViewControllerType: UIViewController
  associatedtype Coordinator = Void
  typealias Context = UIViewControllerRepresentableContext<Self>

  func makeUIViewController(context: Context) -> UIViewControllerType
  func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
  func makeCoordinator() -> Coordinator
  static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator)
}

extension UIViewControllerRepresentable where Coordinator == Void {
  public func makeCoordinator() {}
}

extension UIViewControllerRepresentable {
  public static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator) {}
  public var body: some View { RepresentedView(source: ControllerSource(source: self)) }
}

/// What a wrapped controller is made and updated with.
@MainActor @preconcurrency
public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
  public let coordinator: Representable.Coordinator
  public let transaction: Transaction
  public let environment: EnvironmentValues
}

private struct ControllerSource<Source: UIViewControllerRepresentable>: UIViewRepresentable {
  final class Coordinator {
    let own: Source.Coordinator
    var controller: Source.UIViewControllerType?

    init(_ own: Source.Coordinator) { self.own = own }
  }

  let source: Source

  func makeCoordinator() -> Coordinator { Coordinator(source.makeCoordinator()) }

  func makeUIView(context: Context) -> UIView {
    let controller = source.makeUIViewController(context: inner(context))
    context.coordinator.controller = controller
    controller.loadViewIfNeeded()
    controller.viewWillAppear(false)
    CurrentStage.graph?.afterUpdate { controller.viewDidAppear(false) }
    return controller.view
  }

  func updateUIView(_ view: UIView, context: Context) {
    context.coordinator.controller.map { source.updateUIViewController($0, context: inner(context)) }
  }

  static func dismantleUIView(_ view: UIView, coordinator: Coordinator) {
    guard let controller = coordinator.controller else { return }
    controller.viewWillDisappear(false)
    controller.viewDidDisappear(false)
    Source.dismantleUIViewController(controller, coordinator: coordinator.own)
  }

  private func inner(_ context: Context) -> Source.Context {
    Source.Context(
      coordinator: context.coordinator.own, transaction: context.transaction, environment: context.environment)
  }
}

private struct RepresentedView<Source: UIViewRepresentable>: PrimitiveView {
  let source: Source

  func makeNode(at site: NodeSite) -> Node { RepresentedNode(self, at: site) }
}

private final class RepresentedNode<Source: UIViewRepresentable>: ViewNode<RepresentedView<Source>> {
  private var made: (view: Source.UIViewType, coordinator: Source.Coordinator)?

  override func update() {
    CurrentStage.environment = environment
    let source = view.source
    let coordinator = made.map(\.coordinator) ?? source.makeCoordinator()
    let context = Source.Context(coordinator: coordinator, transaction: transaction, environment: environment)
    let wrapped = made?.view ?? source.makeUIView(context: context)
    made = (wrapped, coordinator)
    trackingReads { source.updateUIView(wrapped, context: context) }
    wrapped.isWrapped = true
    let arranger = WrappedViewArranger {
      source.sizeThatFits($0, uiView: wrapped, context: context) ?? wrapped.size(for: $0)
    }
    setChild(arranger(LayerView(layer: wrapped.layer, fills: true)))
  }

  override func didUnmount() {
    guard let (view, coordinator) = made.take() else { return }
    view.isWrapped = false
    Source.dismantleUIView(view, coordinator: coordinator)
  }
}

private struct WrappedViewArranger: Arranger {
  let measure: (ProposedViewSize) -> CGSize

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let size = measure(proposal)
    return Arrangement(
      size: size, slots: children.map { _ in Arrangement.Slot(origin: .zero, proposal: ProposedViewSize(size)) })
  }
}

extension UIView {
  /// All that is offered, unless the view hugs its intrinsic size.
  fileprivate func size(for proposal: ProposedViewSize) -> CGSize {
    let own = intrinsicContentSize
    func length(_ axis: Axis) -> CGFloat {
      let hugs = own[axis] >= 0 && contentHuggingPriority(for: axis).rawValue >= UILayoutPriority.defaultHigh.rawValue
      return hugs ? own[axis] : proposal[axis] ?? max(own[axis], 0)
    }
    return CGSize(width: length(.horizontal), height: length(.vertical))
  }
}
