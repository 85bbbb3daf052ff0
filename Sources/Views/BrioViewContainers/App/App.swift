@_spi(Engine) import BrioViewCore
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
    let message =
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
  package let content: Content

  /// A stage has no title bar and one window, so it has no use for the title or the identifier.
  public init(_ title: String = "", id: String = "", @ViewBuilder content: () -> Content) { self.content = content() }

  public var body: Never { fatalError("A WindowGroup is shown by Brio itself and has no body to ask for.") }
}
