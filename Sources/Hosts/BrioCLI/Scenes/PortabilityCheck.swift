import Foundation

/// The files of a scene as `--portable` checks them: with only the part of each module that has Apple's names.
struct PortabilityCheck {
  /// Those that give all of Brio's own names too.
  private static let umbrellas = "SwiftUI|UIKit|Combine|CoreGraphics|QuartzCore"

  let outline: AppOutline

  var faults: [Fault] {
    outline.declarations.filter { $0.isImport && $0.name.hasPrefix("Brio") }.map {
      Fault(
        place: "\(outline.files[$0.file].path):\($0.line)",
        message: "The module \($0.name) is Brio's own, which --portable rules out.")
    }
  }

  func program(assetSets: [String]) throws -> SceneProgram {
    var program = SceneProgram(
      outline, roots: [], keeping: Set(outline.declarations.indices), assetSets: assetSets, expandsPreviews: false)
    let (imports, qualifier) = (
      try Regex("\\bimport\\h+(?:\(Self.umbrellas))\\b"),
      try Regex("\\b(?:SwiftUI|Brio)\\.(?=[A-Z_])").wordBoundaryKind(.simple)
    )
    program.texts = program.texts.map {
      $0.replacing(imports, with: "import PortableSwiftUI").replacing(qualifier, with: "PortableSwiftUI.")
    }
    return program
  }
}
