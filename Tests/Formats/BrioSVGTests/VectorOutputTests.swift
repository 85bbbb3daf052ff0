import Brio
import Fixtures
import Testing

/// Other programs draw what Brio writes, and must get Brio's own picture.
@MainActor struct VectorOutputTests {
  static func scene(_ name: String) -> AnyView {
    let ramp = LinearGradient(colors: [.red, .clear, .blue], startPoint: .topLeading, endPoint: .bottomTrailing)
    let base = Circle().fill(.orange).padding(20)
    let view: any View =
      switch name {
      case "shapes":
        base.overlay(
          Capsule().stroke(.blue.opacity(0.6), style: StrokeStyle(lineWidth: 8, lineCap: .round, dash: [9, 14]))
            .padding(9))
      case "gradients":
        ramp.overlay(
          Circle().stroke(
            RadialGradient(colors: [.green, .black], center: .top, startRadius: 0, endRadius: 200), lineWidth: 30))
      case "text": Text("<b> & é").font(.system(size: 44)).rotationEffect(.degrees(20))
      case "groups":
        base.overlay(Color.cyan.frame(width: 70).blendMode(.multiply)).compositingGroup().opacity(0.7).clipShape(
          .rect(cornerRadius: 70))
      case "mask": base.mask(ramp)
      case "effects":
        base.shadow(radius: 8).overlay(
          AngularGradient(colors: [.red, .blue], center: .center).frame(width: 50, height: 50))
      case "glass": base.overlay(Rectangle().fill(.thinMaterial).frame(height: 50))
      default: base.overlay(Circle().frame(width: 60).blendMode(.destinationOut)).compositingGroup()
      }
    return AnyView(view)
  }

  @Test(
    arguments: ["shapes", "gradients", "text", "groups", "mask", "effects", "glass", "cut-out"],
    [MediaFormat.svg, .pdf])
  func aViewerDrawsTheSamePicture(name: String, format: MediaFormat) async throws {
    let renderer = ImageRenderer(content: Self.scene(name).frame(width: 200, height: 160).background(.white))
    let (folder, file) = (try Folder(), try await renderer.encoded(as: format))
    try file.write(to: folder["page"])
    try folder.run(format == .svg ? "rsvg-convert page -o out.png" : "pdftoppm -r 72 -png -singlefile page out")
    let theirs = try folder.run("convert out.png -depth 8 rgba:-")
    let ours = try await renderer.bitmap().withUnsafeBytes { Array($0) }
    try #require(theirs.count == ours.count)
    // Edges are antialiased differently, and Poppler resamples images.
    #expect(zip(ours, theirs).count { abs(Int($0) - Int($1)) > 24 } < ours.count / 40)
    #expect(zip(ours, theirs).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) } < 2 * ours.count)
    let hasImage = String(decoding: file, as: UTF8.self).contains(format == .svg ? "<image" : "/Subtype /Image")
    #expect(hasImage == ["effects", "glass", "cut-out"].contains(name))
  }

  @Test func theScaleChangesOnlyHowFineImagesAre() async throws {
    let file = try await document(#"<circle r="9"/>"#).encoded(as: .svg, options: RenderOptions(scale: 3))
    #expect(String(decoding: file, as: UTF8.self).contains(#"width="100" height="100" viewBox="0 0 300 300""#))
  }
}
