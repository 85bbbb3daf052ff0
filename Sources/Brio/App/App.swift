import Foundation

/// An app, whose first window Brio can show with `AppWindow`.
@MainActor @preconcurrency
public protocol App {
  /// The type of the body.
  associatedtype Body: Scene
  /// The app's windows.
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }

  /// Makes the app, with its initial state.
  @MainActor @preconcurrency init()
}

extension App {
  /// Lets `@main` compile. An app is not a program of its own here, so this says how to show it, and fails.
  public static func main() {
    let message: String =
      "\(Self.self) cannot run by itself. Use 'brio render', or Stage { AppWindow(\(Self.self)()) }.\n"
    try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
    exit(1)
  }
}

/// A part of an app that has a window.
@MainActor @preconcurrency
public protocol Scene {
  /// The type of the body.
  associatedtype Body: Scene
  /// The scenes that it is made of.
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
}

extension Never: Scene {}

/// Builds an app's scenes, of which a stage shows the first.
@resultBuilder
public struct SceneBuilder {
  /// Keeps the first scene and drops the rest.
  public static func buildBlock<First: Scene, each Other: Scene>(_ first: First, _ others: repeat each Other) -> First {
    first
  }
}

/// A window.
public struct WindowGroup<Content: View>: Scene {
  private let content: Content

  /// A stage has no title bar and one window, so it has no use for the title or the identifier.
  public init(_ title: String = "", id: String = "", @ViewBuilder content: () -> Content) { self.content = content() }

  public var body: Never { fatalError("A WindowGroup is shown by Brio itself and has no body to ask for.") }
}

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
  private var evaluator: BodyEvaluator<Owner> = BodyEvaluator()

  override func update() { evaluator.update(self, with: view.owner, body: view.content) }
}
