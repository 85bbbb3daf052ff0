import BrioFiles
import BrioText
@_spi(Engine) import BrioViewCore
import Foundation

/// A stage's fonts and assets. Neither is looked at until a view needs it.
@MainActor
package final class StageResources {
  package let fonts: FontSettings
  private(set) lazy var typesetter = Typesetter(fonts: fonts, assets: folder)
  package private(set) lazy var assets = AssetLibrary(folder: folder, fonts: fonts, warnings: warnings)
  private let folder: URL?
  private let warnings: DiagnosticLog
  private var bundles: [String: AssetLibrary] = [:]

  package init(folder: URL? = nil, fonts: FontSettings = FontSettings(), warnings: DiagnosticLog) {
    (self.folder, self.fonts, self.warnings) = (folder, fonts, warnings)
  }

  /// Those of a bundle other than the main one.
  func assets(in folder: String) -> AssetLibrary {
    let library = bundles[folder] ?? AssetLibrary(folder: URL(filePath: folder), fonts: fonts, warnings: warnings)
    bundles[folder] = library
    return library
  }
}

extension ViewGraph {
  package var resources: StageResources { part(StageResources(warnings: services.warnings)) }
}
