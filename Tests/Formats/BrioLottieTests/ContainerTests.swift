import BrioFiles
import BrioLottie
import BrioPicture
import Foundation
import Testing

/// Two by two blue pixels.
let bluePNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAFklEQVR4nGNkYPjPwMDAxMDAwMDAAAALHwEDmIWXfgAAAABJRU5ErkJggg=="
/// Version 2, with "a/first.json" of 5 frames, "a/second.json" of 7, which the manifest starts with, and "i/blue.png".
private let dotLottie = """
  UEsDBBQAAAAIAAAAIQAWwTnQRgAAAF4AAAANAAAAbWFuaWZlc3QuanNvbqtWKkstKs7Mz1OyUjJS0lHKzMssyUzMUbKqVkrMy8xNLIFIFacm
  5+elKNXqIESLlayiq5UyU4CyaZlFxSVASSgXpji2FgBQSwMEFAAAAAgAAAAhAFFTIZ1nAAAAiQAAAAwAAABhL2ZpcnN0Lmpzb24tjEsKgDAQ
  Q++S9aBVdNMbeAZxUXHUQv3QKiLSuztSVy8kvDy4oAulCPPP0X+BYHdowSaoCSYEPgJ0+8AO0LCgz6ySWApOaXO7mIlDLqNo6N3J2b5OiB3B
  mZt9ejhuUQiexyZ9xS6+UEsDBBQAAAAIAAAAIQBr3h52aAAAAIkAAAANAAAAYS9zZWNvbmQuanNvbi2MSwqAMBBD75L1oFUEoTfwDOKi4qiF
  +qFVRKR3d6SuXkh4eXBBF0oR5p+j/wLB7tCCTVATTAh8BOj2gR2gYUGfWSWxFJzS5nYxE4dcRtHQu5OzfZ0QO4IzN/v0cNyiEDyPTfqKXXwB
  UEsDBBQAAAAIAAAAIQBghksuRwAAAE8AAAAKAAAAaS9ibHVlLnBuZ+sM8HPn5ZLiYmBg4PX0cAkC0kwgzAEi/16ZVQykxDxdHEMq5iSnJPw4
  f+DAgSMHQICBgVuekXlG6/Q6oAoGT1c/l3VOCU0AUEsBAhQDFAAAAAgAAAAhABbBOdBGAAAAXgAAAA0AAAAAAAAAAAAAAIABAAAAAG1hbmlm
  ZXN0Lmpzb25QSwECFAMUAAAACAAAACEAUVMhnWcAAACJAAAADAAAAAAAAAAAAAAAgAFxAAAAYS9maXJzdC5qc29uUEsBAhQDFAAAAAgAAAAh
  AGveHnZoAAAAiQAAAA0AAAAAAAAAAAAAAIABAgEAAGEvc2Vjb25kLmpzb25QSwECFAMUAAAACAAAACEAYIZLLkcAAABPAAAACgAAAAAAAAAA
  AAAAgAGVAQAAaS9ibHVlLnBuZ1BLBQYAAAAABAAEAOgAAAAEAgAAAAA=
  """
/// An animation of 9 frames with no layers.
private let sticker = """
  H4sIAAAAAAACA6tWKleyMtRRygCTaUVgKr9AycpSRyknsTK1qFjJKjq2FgA7FZsNJwAAAA==
  """

private func data(_ base64: String) throws -> Data {
  try #require(Data(base64Encoded: base64, options: .ignoreUnknownCharacters))
}

private func imageFile(_ link: String) -> String {
  file(#"{"ty":2,"refId":"i"}"#, assets: #"{"id":"i","w":40,"h":20,"u":"","p":"\#(link)"}"#)
}

@Test func dotLottiePlaysItsInitialAnimationWithItsImages() throws {
  let animation = try LottieAnimation(data: data(dotLottie))
  #expect(animation.frameCount == 7)
  #expect(Frame(animation).pixels[39, 19] == RGBA(red: 0, green: 0, blue: 1))
}

@Test func gzippedStickerIsRead() throws {
  #expect(try LottieAnimation(data: data(sticker)).frameCount == 9)
}

@Test func embeddedImageCoversItsAssetsSize() throws {
  let frame = try Frame(load(imageFile("data:image/png;base64," + bluePNG)))
  #expect(frame.alphas((0, 0), (39, 19), (40, 10), (10, 20)) == [1, 1, 0, 0])
}

@Test func linkedImageIsReadFromBesideTheFile() throws {
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  try data(bluePNG).write(to: folder.appending(path: "blue é.png"))
  try Data(imageFile("blue é.png").utf8).write(to: folder.appending(path: "a.json"))
  #expect(Frame(try LottieAnimation(contentsOf: folder.appending(path: "a.json"))).alphas((5, 5)) == [1])
}

@Test(arguments: [
  ("https://example.invalid/a.png", "network"), ("a.png", "assets folder"), ("data:;base64,AAAA", "embedded"),
])
func unavailableImageIsNamedInAWarning(link: String, cause: String) throws {
  let diagnostics = try load(imageFile(link)).diagnostics
  #expect(diagnostics.map(\.location) == ["animation: assets[0]"])
  #expect(diagnostics.first?.message.contains(cause) == true)
}

@Test func byteOrderMarkIsSkipped() throws {
  #expect(try Frame(load("\u{FEFF}" + file(solid()))).alphas((5, 5)) == [1])
}

@Test func headerIsReported() throws {
  let animation = try load(
    #"{"v":"5.7.0","nm":"Intro","w":30,"h":20,"fr":25,"ip":10,"op":60.000002,"layers":[{"ty":3}]}"#)
  #expect([animation.width, animation.height, animation.frameRate, animation.duration] == [30, 20, 25, 2])
  #expect(animation.frameCount == 50 && animation.layerCount == 1)
  #expect([animation.name, animation.exporterVersion] == ["Intro", "5.7.0"])
}

@Test(arguments: [("/images/", "a b.png"), (#"images\\"#, "a b.png"), ("images", "a%20b.png")])
func imageLinksAreFoundAsExportersSpellThem(directory: String, name: String) throws {
  let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
  try FileManager.default.createDirectory(at: folder.appending(path: "images"), withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  try data(bluePNG).write(to: folder.appending(path: "images/a b.png"))
  let json = file(#"{"ty":2,"refId":"i"}"#, assets: #"{"id":"i","w":40,"h":20,"u":"\#(directory)","p":"\#(name)"}"#)
  let animation = try LottieAnimation(data: Data(json.utf8), assets: folder)
  #expect(Frame(animation).pixels[5, 5] == RGBA(red: 0, green: 0, blue: 1))
}

@Test func hiddenLayerGivesNoWarningButStillMovesItsChildren() throws {
  let hidden = #"{"ty":5,"ind":1,"hd":true,"ef":[{"nm":"Blur"}],"ks":{"p":{"k":[30,40]}}}"#
  let animation = try load(file(solid(#""parent":1,"#), hidden))
  #expect(animation.diagnostics.isEmpty)
  #expect(Frame(animation).starts == [[30, 40]])
}
