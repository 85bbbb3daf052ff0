import SwiftUI

/// A small scene on one topic, and the moment at which its picture is taken.
struct Reference: Sendable {
  /// The raw value is its folder in `Pictures`.
  enum Kind: String, CaseIterable {
    case views, svg, lottie
  }

  static let size = CGSize(width: 96, height: 96)
  static let folder = URL(filePath: #filePath).deletingLastPathComponent()

  static let views = [
    stacks, frames, grids, layouts, scrolling, shapes, gradients, transforms, filters, blending, masks, shadows, text,
    symbols, controls, readouts, pickers, screens, canvas, shaders, particles, scenes3D, animations,
  ].flatMap(\.self)

  static let all =
    views + files(in: "SVG", kind: .svg, time: 0) { SVGView(try SVGDocument(contentsOf: $0)) }
    // Each animation lasts a second, and is caught half-way.
    + files(in: "Lottie", kind: .lottie, time: 0.5) { LottieView(try LottieAnimation(contentsOf: $0)) }

  let name: String
  /// In seconds.
  let time: Double
  let content: @MainActor () throws -> AnyView
  private(set) var kind = Kind.views

  init<Content: View>(
    _ name: String, time: Double = 0, @ViewBuilder content: @escaping @MainActor () throws -> Content
  ) {
    (self.name, self.time) = (name, time)
    self.content = { AnyView(try content()) }
  }

  /// Where its picture is, within `Pictures` and with no extension.
  var path: String { "\(kind)/\(name)" }

  private static func files<Content: View>(
    in subfolder: String, kind: Kind, time: Double, view: @escaping @MainActor (URL) throws -> Content
  ) -> [Reference] {
    folder.appending(path: subfolder).files.map { file in
      var reference = Reference(file.stem, time: time) { try view(file) }
      reference.kind = kind
      return reference
    }
  }
}

extension URL {
  var stem: String { deletingPathExtension().lastPathComponent }

  /// What this folder holds, by name. Empty if there is no such folder.
  var files: [URL] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted().map { appending(path: $0) }
  }
}
