@_spi(Engine) import BrioViewCore
import Foundation

/// The name of an image or a colour, and the bundle to look in.
package struct AssetName: Hashable, Sendable {
  package let name: String
  /// Nil for the main bundle, which is the stage's assets folder.
  private let folder: String?

  package init(_ name: String, in bundle: Bundle? = nil) {
    self.name = name
    folder = bundle?.folderUnlessMain
  }

  /// The bundle's library if that has the name, or else the stage's.
  @MainActor
  func library(in graph: ViewGraph, where has: (AssetLibrary) -> Bool) -> AssetLibrary {
    folder.map(graph.resources.assets(in:)).flatMap { has($0) ? $0 : nil } ?? graph.resources.assets
  }
}

extension Bundle {
  package var folderUnlessMain: String? { bundlePath == Bundle.main.bundlePath ? nil : bundlePath }
}
