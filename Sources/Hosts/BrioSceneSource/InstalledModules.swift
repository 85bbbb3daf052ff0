import CScene
import Foundation

/// The modules that a scene can import, and the names that Brio's own declare.
package struct InstalledModules {
  private static let toolchain: Set<String> = [
    "Swift", "Foundation", "FoundationEssentials", "FoundationInternationalization", "FoundationNetworking",
    "FoundationXML", "CoreFoundation", "Dispatch", "Glibc", "SwiftGlibc", "Observation", "Synchronization",
    "RegexBuilder", "Distributed", "Runtime", "Testing", "XCTest",
  ]

  private let own: Set<String>
  private let contents: [Data]

  /// Why a package's module is not there.
  let failures: [String: Fault]
  package let defines: [String]

  /// - Parameter packages: The folder of each of their modules.
  package init(folder: URL, packages: [String: URL], failures: [String: Fault], defines: [String]) {
    (self.failures, self.defines) = (failures, defines)
    let files = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).filter {
      $0.hasSuffix(".swiftmodule")
        && !["BrioCLI", "BrioCommand", "BrioHTTP", "BrioScene"].contains(where: $0.hasPrefix)
        && !$0.contains("Tests.")
    }
    own = Set(files.map { String($0.prefix { $0 != "." }) }).union(packages.keys)
    contents =
      (files.map { folder.appending(path: $0) } + packages.map { $1.appending(path: $0 + ".swiftmodule") })
      .compactMap { try? Data(contentsOf: $0, options: .alwaysMapped) }
  }

  package func canImport(_ name: String) -> Bool {
    own.contains(name) || Self.toolchain.contains(name) || name.hasPrefix("_")
  }

  /// A compiled module lists its identifiers between zero bytes. Private ones are among them, so this may be true of a
  /// name that the compiler then fails to find, but is never false of one that it would find.
  func declares(_ name: String) -> Bool {
    let wanted = "\0\(name)\0"
    return contents.contains {
      $0.withUnsafeBytes { brio_contains($0.baseAddress, $0.count, wanted, wanted.utf8.count) }
    }
  }
}
