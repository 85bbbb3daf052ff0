import BrioText
import Foundation
import Testing

private let monoFolder = "/usr/share/fonts/truetype/jetbrains-mono"

private func shaped(_ text: String = "iii", _ font: FontRequest, _ library: FontLibrary) -> ShapedText {
  ShapedText([TextSpan(text, font: font, size: 10)], library: library)
}

@Test(arguments: ["JetBrainsMono-Bold", "JetBrains Mono Bold", "jetbrains mono"])
func assetFontsAreFoundByAnyName(_ name: String) {
  let text = shaped(
    "iii", FontRequest(name: name), FontLibrary(FontSettings(usesDefaultFonts: false), assets: monoFolder))
  #expect(text.warnings.isEmpty)
  #expect(abs(text.layout(in: TextBox()).width - 18) < 1e-9)
}

@Test func missingFontIsNamedAndALikeOneStandsIn() {
  let text = shaped("iii", FontRequest(name: "Absent Mono"), library)
  #expect(text.warnings.count == 1 && text.warnings[0].contains("Absent Mono"))
  #expect(abs(text.layout(in: TextBox()).width - 18) < 1e-9)
}

@Test func genericFamilyCanBeRemapped() {
  let remapped = FontLibrary(FontSettings(folders: [monoFolder], families: ["serif": "JetBrains Mono"]))
  #expect(abs(shaped("iii", FontRequest(generic: .serif), remapped).layout(in: TextBox()).width - 18) < 1e-9)
}

@Test func withoutDefaultFontsNothingFallsBackToThem() {
  let only = FontLibrary(FontSettings(folders: [monoFolder], usesDefaultFonts: false))
  #expect(shaped("א", FontRequest(), only).warnings.contains { $0.contains("U+05D0") })
  #expect(shaped("a", FontRequest(), FontLibrary(FontSettings(usesDefaultFonts: false))).warnings.count == 1)
}

@Test func damagedFontsAndMissingFoldersAreNamed() throws {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  try Data("not a font".utf8).write(to: folder.appendingPathComponent("broken.ttf"))
  let settings = FontSettings(folders: [folder.path, folder.path + "/absent"])
  let warnings = shaped("a", FontRequest(), FontLibrary(settings)).warnings
  #expect(warnings.count == 2 && warnings[0].contains("broken.ttf") && warnings[1].contains("cannot be read"))
}

@Test func oneLibraryServesManyThreads() async {
  let shared = FontLibrary()
  let prints = await withTaskGroup { group in
    for _ in 0..<16 {
      group.addTask {
        shaped("Añ אב 🎉", FontRequest(weight: 555), shared).layout(in: TextBox()).picture(color: .black).bounds
      }
    }
    return await group.reduce(into: []) { $0.append($1) }
  }
  #expect(Set(prints).count == 1)
}
