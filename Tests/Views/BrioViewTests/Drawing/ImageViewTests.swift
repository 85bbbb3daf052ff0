import Brio
import Fixtures
import Testing

@MainActor struct ImageViewTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  func write(_ path: String, _ data: Data) throws {
    try FileManager.default.createDirectory(
      at: folder[path].deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: folder[path])
  }

  func write(_ path: String, json: String) throws { try write(path + "/Contents.json", Data(json.utf8)) }

  func writeImage(_ path: String, _ color: RGBA) throws {
    try write(
      path, CPURenderer(threads: 1).render(Picture(), width: 60, height: 30, background: color).encoded(as: .png))
  }

  func show(_ view: some View, scheme: ColorScheme = .light) async throws -> Specimen {
    try await Specimen(settings: StageSettings(colorScheme: scheme, assets: folder.url)) { view }
  }

  @Test func sharpestLooseFileSetsTheSize() async throws {
    try writeImage("art/logo.png", .black)
    try writeImage("art/logo@3x.png", .white)
    let logo = try await show(Image("logo"))
    #expect(logo.size == CGSize(width: 20, height: 10))
    #expect(try await logo.bitmap()[5, 5] == .white)
  }

  @Test func catalogueHasNamespacesDarkVariantsAndTemplates() async throws {
    try write("A.xcassets/Brand", json: #"{"properties": {"provides-namespace": true}}"#)
    try write(
      "A.xcassets/Brand/Plain/Mark.imageset",
      json: """
        {"images": [{"scale": "3x"}, {"filename": "l.png", "scale": "2x"},
          {"filename": "d.png", "appearances": [{"appearance": "luminosity", "value": "dark"}]}],
         "properties": {"template-rendering-intent": "template"}}
        """)
    for file in ["l", "d"] { try writeImage("A.xcassets/Brand/Plain/Mark.imageset/\(file).png", .white) }
    #expect(try await show(Image("Brand/Mark"), scheme: .dark).size.width == 60)
    let light = try await show(Image("Brand/Mark"))
    #expect(light.size.width == 30)
    #expect(try await light.bitmap()[5, 5] == .black)
  }

  @Test func colourSetsReadAllThreeNotations() async throws {
    let parts = #"{"red": "0xFF", "green": "51", "blue": "0.400", "alpha": "1.000"}"#
    try write("A.xcassets/AccentColor.colorset", json: #"{"colors": [{"color": {"components": \#(parts)}}]}"#)
    #expect(try await show(Color.accentColor).bitmap()[5, 5] == RGBA(red: 1, green: 0.2, blue: 0.4))
  }

  @Test func missingDamagedAndEscapingImagesWarn() async throws {
    try write("broken.png", Data("no".utf8))
    try write("A.xcassets/Out.imageset", json: #"{"images": [{"filename": "../../../x.png"}]}"#)
    for name in ["absent", "broken", "Out"] {
      let warnings = try await show(Image(name)).warnings
      #expect(warnings.count == 1 && warnings[0].contains(name))
    }
    #expect(try await show(Image(systemName: "no.such")).warnings.count == 1)
  }

  @Test func resizableImageKeepsItsAspectRatioWhenFitted() async throws {
    try writeImage("wide.png", .black)
    let fitted = try await show(Image("wide").resizable().scaledToFit().frame(width: 100))
    #expect(fitted.size == CGSize(width: 100, height: 50))
  }

  @Test func resizableSymbolFillsItsFrame() async throws {
    let disc = try await show(Image(systemName: "circle.fill").resizable().frame(width: 80, height: 80)).bitmap()
    #expect(abs(disc.coverage() / (.pi * 1600) - 1) < 0.01)
  }

  @Test func variantsAndLabelStylesChooseWhatIsDrawn() async throws {
    let label = Label("Love", systemImage: "heart").labelStyle(.iconOnly).symbolVariant(.circle.fill)
    #expect(try await drawsAlike(label, Image(systemName: "heart.circle.fill")))
  }

  @Test func labelStyleReadsTheEnvironment() async throws {
    struct IconWhenSmall: LabelStyle {
      @Environment(\.controlSize) private var size: ControlSize
      func makeBody(configuration: Configuration) -> some View {
        if size == .small { configuration.icon } else { configuration.title }
      }
    }
    let label = Label("Love", systemImage: "heart").labelStyle(IconWhenSmall()).controlSize(.small)
    #expect(try await drawsAlike(label, Image(systemName: "heart")))
  }

  @Test func symbolEffectPlaysItsCountAndEndsAtRest() async throws {
    let symbol = try await show(Image(systemName: "heart.fill").symbolEffect(.pulse, options: .repeat(1)))
    let rest = try await symbol.bitmap()
    #expect(try await symbol.bitmap(at: 1).coverage() < rest.coverage() / 2)
    #expect(try await symbol.bitmap(at: 3) == rest)
  }

  /// At 0.07 s the first layer has begun to move, and the second has not.
  @Test(arguments: [false, true]) func heldSymbolEffectGoesByLayer(_ isByLayer: Bool) async throws {
    let isActive = Box(false)
    let effect: DisappearSymbolEffect = isByLayer ? .disappear.byLayer : .disappear
    let stage = LiveStage { Live { Image(systemName: "plus.circle").symbolEffect(effect, isActive: isActive.value) } }
    try await stage.change { isActive.value = true }
    try await stage.play(to: 0.07)
    #expect(stage.opacities.contains { $0 < 0.95 } && stage.opacities.contains(1) == isByLayer)
    try await stage.play(to: 3)
    #expect(stage.pixels().coverage() == 0)
  }

  @Test func replacingASymbolByLayerWarns() async throws {
    let name = Box("heart")
    let stage = LiveStage { Live { Image(systemName: name.value).contentTransition(.symbolEffect(.replace.byLayer)) } }
    try await stage.change { name.value = "plus.circle" }
    #expect(stage.diagnostics.contains { $0.message.contains("byLayer") })
  }

  @Test func pdfIsDrawnAtItsSizeInPointsAndADamagedOneIsNamed() throws {
    let page = """
      %PDF-1.4
      1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
      2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
      3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 40 20] /Contents 4 0 R>> endobj
      4 0 obj <</Length 23>> stream
      1 0 0 rg 0 0 20 20 re f
      endstream endobj
      trailer <</Root 1 0 R>>
      """
    try write("art.pdf", Data(page.utf8))
    try write("bad.pdf", Data(page.prefix(30).utf8))
    func stage(_ name: String) -> LiveStage {
      LiveStage(proposal: ProposedViewSize(width: 200, height: 200), settings: StageSettings(assets: folder.url)) {
        Image(name)
      }
    }
    let pixels = stage("art").pixels()
    #expect(
      stage("art").frames == [[80, 90, 40, 20]] && pixels[90, 100] == RGBA(red: 1, green: 0, blue: 0)
        && pixels[110, 100] == .clear)
    #expect(stage("bad").diagnostics.first?.message.contains("damaged") == true)
  }
}
