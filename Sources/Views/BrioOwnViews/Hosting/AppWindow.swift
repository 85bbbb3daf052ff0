import BrioViewContainers
@_spi(Engine) import BrioViewCore

/// The first window of an app, with the app's state and environment objects.
public struct AppWindow<Application: App>: View {
  private let app: Application

  /// Shows an app. Its state lives as long as this view keeps its identity.
  public init(_ app: Application) { self.app = app }

  public var body: some View { OwnerView(owner: app) { $0.body.window } }
}

@MainActor
private protocol WindowScene {
  var windowContent: any View { get }
}

extension WindowGroup: WindowScene {
  fileprivate var windowContent: any View { content }
}

extension ModifiedScene: WindowScene {
  fileprivate var windowContent: any View { change(AnyView(base.window)) }
}

extension Scene {
  fileprivate var window: any View {
    (self as? any WindowScene)?.windowContent ?? OwnerView(owner: self) { $0.body.window }
  }
}

/// Keeps the state of an app or a scene, which is not a view itself.
private struct OwnerView<Owner>: PrimitiveView {
  let owner: Owner
  let content: (Owner) -> any View

  func makeNode(at site: NodeSite) -> Node { OwnerNode(self, at: site) }
}

private final class OwnerNode<Owner>: ViewNode<OwnerView<Owner>> {
  private var evaluator = BodyEvaluator<Owner>()

  override func update() { evaluator.update(self, with: view.owner, body: view.content) }
}
