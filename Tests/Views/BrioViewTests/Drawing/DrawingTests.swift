import Brio
import Testing

private func levels(_ color: RGBA) -> [Int] {
  [color.red, color.green, color.blue, color.alpha].map { Int(($0 * 255).rounded()) }
}

@MainActor @Suite struct DrawingTests {
  private final class Runs { var count = 0 }

  private let square = CGRect(x: 0, y: 0, width: 100, height: 100)

  @Test(arguments: [
    (Color.red, [255, 59, 48, 255], [255, 69, 58, 255]), (.orange, [255, 149, 0, 255], [255, 159, 10, 255]),
    (.yellow, [255, 204, 0, 255], [255, 214, 10, 255]), (.green, [52, 199, 89, 255], [48, 209, 88, 255]),
    (.mint, [0, 199, 190, 255], [99, 230, 226, 255]), (.teal, [48, 176, 199, 255], [64, 200, 224, 255]),
    (.cyan, [50, 173, 230, 255], [100, 210, 255, 255]), (.blue, [0, 122, 255, 255], [10, 132, 255, 255]),
    (.indigo, [88, 86, 214, 255], [94, 92, 230, 255]), (.purple, [175, 82, 222, 255], [191, 90, 242, 255]),
    (.pink, [255, 45, 85, 255], [255, 55, 95, 255]), (.brown, [162, 132, 94, 255], [172, 142, 104, 255]),
    (.gray, [142, 142, 147, 255], [142, 142, 147, 255]), (.primary, [0, 0, 0, 255], [255, 255, 255, 255]),
    (.secondary, [60, 60, 67, 153], [235, 235, 245, 153]),
    (Color(hue: 7.0 / 12, saturation: 0.8, brightness: 1), [51, 153, 255, 255], [51, 153, 255, 255]),
  ])
  func coloursFollowTheScheme(color: Color, light: [Int], dark: [Int]) {
    #expect(levels(LiveStage { color }.shown[0].color) == light)
    #expect(levels(LiveStage { color.preferredColorScheme(.dark) }.shown[0].color) == dark)
  }

  @Test func foregroundLevelsFade() {
    let stage = LiveStage {
      Rectangle().fill(.tertiary)
      Rectangle().fill(.quaternary)
      Rectangle().foregroundStyle(.secondary).foregroundStyle(.red)
      Rectangle().fill(.quaternary).colorScheme(.dark)
    }
    #expect(stage.opacities == [0.3, 0.18, 0.5, 0.16] && stage.shown[2].color.red == 1)
  }

  @Test func pathsStartWhereSwiftUIsDo() throws {
    let circle = try #require(Circle().path(in: square).location(at: 0.25))
    #expect(isClose(circle.point.x, 50) && isClose(circle.point.y, 100))
    #expect(Rectangle().path(in: square).location(at: 0)?.point == .zero)
    #expect(RoundedRectangle(cornerRadius: 9).path(in: square).location(at: 0)?.point == CGPoint(x: 100, y: 50))
    #expect(Capsule().path(in: square).location(at: 0)?.point == CGPoint(x: 100, y: 50))
  }

  @Test(arguments: [(false, 10.0), (true, -10)])
  func clockwiseArcLooksAnticlockwise(clockwise: Bool, middleY: Double) throws {
    let arc = Path {
      $0.addArc(center: .zero, radius: 10, startAngle: .zero, endAngle: .degrees(180), clockwise: clockwise)
    }
    #expect(isClose(try #require(arc.location(at: 0.5)).point.y, middleY))
  }

  @Test func tangentArcRoundsACorner() throws {
    var path = Path()
    path.move(to: .zero)
    path.addArc(tangent1End: CGPoint(x: 100, y: 0), tangent2End: CGPoint(x: 100, y: 100), radius: 20)
    let end = try #require(path.currentPoint)
    #expect(isClose(end.x, 100) && isClose(end.y, 20) && isClose(path.boundingRect.width, 100, within: 0.02))
  }

  @Test func continuousCornerHasItsPublishedCurves() {
    var points: [CGPoint] = []
    // swift-format-ignore: ReplaceForEachWithForLoop
    RoundedRectangle(cornerRadius: 10).path(in: square).forEach {
      if case .curve(let end, let first, let second) = $0 { points += [first, second, end] }
    }
    let expected: [(Double, Double)] = [
      (1.088493, 0), (0.868407, 0), (0.631494, 0.074911), (0.372824, 0.169059), (0.169059, 0.372824),
      (0.074911, 0.631494),
      (0, 0.868407), (0, 1.088493), (0, 1.528665),
    ]
    for (point, radii) in zip(points, expected) {
      #expect(isClose(100 - point.y, 10 * radii.0) && isClose(100 - point.x, 10 * radii.1))
    }
    #expect(
      points.count == 36 && StrokeStyle() == StrokeStyle(lineWidth: 1, lineCap: .butt, lineJoin: .miter, miterLimit: 10)
    )
  }

  @Test func borderLiesInsideAndStrokeStraddles() {
    let inside = LiveStage { Rectangle().strokeBorder(.black, lineWidth: 10).frame(width: 100, height: 100) }.pixels()
    let across = LiveStage { Rectangle().stroke(.black, lineWidth: 10).frame(width: 100, height: 100) }.pixels()
    #expect((40..<70).filter { inside[$0, 100].alpha == 1 } == Array(50..<60))
    #expect((40..<70).filter { across[$0, 100].alpha == 1 } == Array(45..<55))
  }

  /// One standard deviation from an edge, a Gaussian has fallen to 0.1587.
  @Test func shadowAndBlurHaveTheRadiusAsTheirDeviation() {
    let shadow = LiveStage { block(101, 200).shadow(radius: 10) }.pixels()
    #expect(isClose(shadow[160, 100].alpha, 0.33 * 0.1587, within: 0.006))
    #expect(isClose(LiveStage { block(101, 200).blur(radius: 10) }.pixels()[160, 100].alpha, 0.1587, within: 0.006))
  }

  @Test func effectsApplyToEachLeafUnlessGrouped() {
    let pair = ZStack {
      Color.white.frame(width: 100, height: 100)
      Color.white.frame(width: 20, height: 20)
    }
    #expect(LiveStage { pair.shadow(color: .black, radius: 0, x: 20) }.pixels()[120, 100] == .black)
    #expect(LiveStage { pair.compositingGroup().shadow(color: .black, radius: 0, x: 20) }.pixels()[120, 100] == .white)
    #expect(LiveStage { pair.blendMode(.difference) }.pixels()[100, 100] == .black)
    #expect(LiveStage { pair.compositingGroup().blendMode(.difference) }.pixels()[100, 100] == .white)
  }

  /// With m34 = -1/100, an edge 50 from the axis and turned by 60° is 43.3 nearer or farther.
  @Test func rotationInSpaceHasPerspective() throws {
    let bounds = LiveStage { block(100, 100).rotation3DEffect(.degrees(60), axis: (0, 1, 0)) }.picture().bounds
    let depth = 0.5 * sin(Double.pi / 3)
    #expect(isClose(bounds.minX, 100 - 25 / (1 - depth)) && isClose(bounds.maxX, 100 + 25 / (1 + depth)))
    #expect(isClose(bounds.height, 100 / (1 - depth)))
  }

  @Test func materialBlursWhatLiesBehind() {
    let pixels = LiveStage {
      HStack(spacing: 0) {
        Color.black
        Color.white
      }.overlay(Rectangle().fill(.ultraThinMaterial).frame(height: 50))
    }.pixels()
    #expect(pixels[98, 10] == .black && pixels[101, 10] == .white)
    #expect(abs(pixels[98, 100].red - pixels[101, 100].red) < 0.05 && pixels[5, 100].red < pixels[195, 100].red - 0.4)
  }

  @Test func materialInPerspectiveKeepsItsVeil() {
    let pixels = LiveStage { Rectangle().fill(.thinMaterial).rotation3DEffect(.degrees(30), axis: (0, 1, 0)) }.pixels()
    #expect(isClose(pixels[100, 100].alpha, 0.6, within: 0.01))
  }

  @Test func sharedBlendModeReachesThroughABlur() {
    let stage = LiveStage {
      Color(red: 1, green: 0, blue: 0).overlay(Color.white.overlay(Color.white).blendMode(.multiply).blur(radius: 2))
    }
    #expect(stage.pixels()[100, 100] == RGBA(red: 1, green: 0, blue: 0))
  }

  @Test(arguments: [
    (UIColor.systemGray2, [174, 174, 178], [99, 99, 102]), (.systemGray3, [199, 199, 204], [72, 72, 74]),
    (.systemGray4, [209, 209, 214], [58, 58, 60]), (.systemGray5, [229, 229, 234], [44, 44, 46]),
    (.systemGray6, [242, 242, 247], [28, 28, 30]), (.systemBackground, [255, 255, 255], [0, 0, 0]),
  ])
  func systemGreysFollowTheScheme(color: UIColor, light: [Int], dark: [Int]) {
    #expect(levels(LiveStage { Color(uiColor: color) }.shown[0].color) == light + [255])
    #expect(levels(LiveStage { Color(uiColor: color).colorScheme(.dark) }.shown[0].color) == dark + [255])
  }

  @Test(
    arguments: [
      (Font.largeTitle, 34, 41), (.title, 28, 34), (.title2, 22, 28), (.title3, 20, 25), (.headline, 17, 22),
      (.body, 17, 22),
      (.callout, 16, 21), (.subheadline, 15, 20), (.footnote, 13, 18), (.caption, 12, 16), (.caption2, 11, 13),
    ] as [(Font, CGFloat, Double)])
  func textStylesHaveTheirSizesAndLineHeights(font: Font, size: CGFloat, lineHeight: Double) {
    let styled = LiveStage { Text("Hx\nHx").font(font).background(.red) }.frames[0]
    let sized = LiveStage {
      Text("Hx").font(.system(size: size, weight: font == .headline ? .semibold : .regular)).background(.red)
    }.frames[0]
    #expect(styled[3] == 2 * lineHeight && styled[2] == sized[2])
  }

  @Test func maskAndClipKeepTheInside() {
    let pixels = LiveStage {
      Color.black.clipShape(Circle()).mask(alignment: .top) { Color.red.opacity(0.6).frame(height: 100) }
    }.pixels()
    #expect([pixels[100, 50], pixels[5, 5], pixels[100, 150]].map(\.alpha) == [0.6, 0, 0])
  }

  @Test func copiesOfAContextShareTheCanvasButNotTheirState() {
    let stage = LiveStage {
      Canvas { context, _ in
        var tinted = context
        tinted.addFilter(.colorMultiply(Color(red: 1, green: 0, blue: 0)))
        tinted.translateBy(x: 100, y: 0)
        tinted.fill(Path(square), with: .color(.white))
        context.fill(Path(square), with: .color(.white))
        context.resolveSymbol(id: 7).map { context.draw($0, at: CGPoint(x: 50, y: 150)) }
      } symbols: {
        block(10, 10).tag(7)
      }
    }
    let pixels = stage.pixels()
    #expect(
      [pixels[50, 50], pixels[150, 50], pixels[54, 154], pixels[56, 150]] == [
        .white, RGBA(red: 1, green: 0, blue: 0), .black, .clear,
      ])
  }

  @Test func aCanvasThatOnlyMovesIsNotRunAgain() async throws {
    let (runs, inset, color) = (Runs(), Box(0.0), Box(Color.black))
    let stage = LiveStage {
      Live {
        Canvas { context, _ in
          runs.count += 1
          context.fill(Path(square), with: .color(color.value))
        }
        .frame(width: 20, height: 20).padding(.leading, inset.value)
      }
    }
    try await stage.change { withAnimation(.linear(duration: 1)) { inset.value = 160 } }
    #expect(stage.pixels()[100, 100] == .black)
    runs.count = 0
    try await stage.play(to: 0.5)
    #expect(stage.pixels()[140, 100] == .black && runs.count == 0)
    try await stage.change { color.value = .white }
    #expect(stage.pixels()[140, 100] == .white && runs.count == 1)
  }

  @Test func aScrollViewThatIsMadeAgainLeavesItsContentAlone() async throws {
    struct Counted: View {
      let runs: Runs

      var body: some View { Canvas { _, _ in runs.count += 1 } }
    }
    let (runs, showsIndicators) = (Runs(), Box(true))
    let stage = LiveStage { Live { ScrollView(showsIndicators: showsIndicators.value) { Counted(runs: runs) } } }
    _ = stage.pixels()
    try await stage.change { showsIndicators.value = false }
    _ = stage.pixels()
    #expect(runs.count == 1)
  }

  @Test func stylesThatAreSetAgainRedrawOnlyIfTheyDiffer() async throws {
    struct Counted: View {
      let runs: Runs

      var body: some View {
        Canvas { context, size in
          runs.count += 1
          context.fill(Path(CGRect(origin: .zero, size: size)), with: .foreground)
        }
      }
    }
    let (runs, shift, color) = (Runs(), Box(0.0), Box(Color.black))
    let stage = LiveStage {
      Live {
        Counted(runs: runs).offset(x: shift.value).tint(.red).foregroundStyle(.primary).foregroundStyle(color.value)
          .backgroundStyle(LinearGradient(colors: [.red, .blue], startPoint: .top, endPoint: .bottom))
      }
    }
    _ = stage.pixels()
    try await stage.change { shift.value = 5 }
    #expect(stage.pixels()[100, 100] == .black && runs.count == 1)
    try await stage.change { color.value = .white }
    #expect(stage.pixels()[100, 100] == .white && runs.count == 2)
  }

  @Test func ownStyleThatIsSetAgainIsResolvedAgain() async throws {
    final class Theme: @unchecked Sendable { var color = Color.black }
    struct Themed: ShapeStyle {
      let theme: Theme

      func resolve(in environment: EnvironmentValues) -> Color { theme.color }
    }
    struct Badge: View {
      var body: some View { Rectangle() }
    }
    let (theme, shift) = (Theme(), Box(0.0))
    let stage = LiveStage { Live { Badge().offset(x: shift.value).foregroundStyle(Themed(theme: theme)) } }
    #expect(stage.pixels()[100, 100] == .black)
    try await stage.change { (theme.color, shift.value) = (.white, 5) }
    #expect(stage.pixels()[100, 100] == .white)
  }

  @Test func thresholdAfterBlurJoinsNearShapes() {
    let stage = LiveStage {
      Canvas { context, _ in
        context.addFilter(.alphaThreshold(min: 0.5, color: .white))
        context.addFilter(.blur(radius: 10))
        context.drawLayer { layer in
          for x in [0.0, 104] { layer.fill(Path(CGRect(x: x, y: 50, width: 96, height: 100)), with: .color(.black)) }
        }
      }
    }
    #expect(stage.pixels()[100, 100] == .white && stage.pixels()[50, 40] == .clear)
  }
}

@MainActor @Suite struct StageTests {
  /// Each frame's canvas moves the dot on, so a late frame needs all the earlier ones.
  private struct Wanderer: View {
    final class Trail { var x = 0.0 }
    @State private var trail = Trail()
    @State private var isLarge = false

    var body: some View {
      TimelineView(.animation) { timeline in
        Canvas { context, _ in
          trail.x += 1 + sin(timeline.date.timeIntervalSinceReferenceDate * 9)
          context.fill(Path(ellipseIn: CGRect(x: trail.x, y: 20, width: 9, height: 9)), with: .color(.red))
        }
      }
      .scaleEffect(isLarge ? 1.5 : 1).blur(radius: isLarge ? 3 : 0)
      .onAppear { withAnimation(.bouncy.repeatForever()) { isLarge = true } }
    }
  }

  @Test func frameAloneEqualsTheSameFrameOfAFullExport() async throws {
    let stage = Stage(size: CGSize(width: 80, height: 50)) { Wanderer() }
    let frames = Box<[Bitmap]>([])
    nonisolated(unsafe) let collected = frames
    try await stage.forEachFrame(options: RenderOptions(frames: .duration(0.6))) { bitmap, _ in
      collected.value.append(bitmap)
    }
    #expect(frames.value[30] != frames.value[29])
    #expect(try await stage.bitmap(options: RenderOptions(frames: .time(0.5))) == frames.value[30])
  }

  @Test func concurrentRenderingsAgree() async throws {
    let stage = Stage(size: CGSize(width: 80, height: 50)) { Wanderer() }
    let tasks = (0..<6).map { _ in Task.detached { try await stage.bitmap(options: RenderOptions(frames: .frame(20))) }
    }
    for task in tasks { #expect(try await task.value == tasks[0].value) }
  }

  @Test func backgroundFollowsThePreferredScheme() async throws {
    #expect(try await Stage { Spacer() }.bitmap()[0, 0] == .white)
    #expect(try await Stage { Spacer().preferredColorScheme(.dark) }.bitmap()[0, 0] == .black)
    #expect(try await Stage { Spacer() }.bitmap(options: RenderOptions(background: .clear))[0, 0] == .clear)
  }

  @Test func imageRendererTakesTheViewsOwnSize() async throws {
    let renderer = ImageRenderer(content: block(30, 20).padding(5))
    renderer.scale = 2
    let bitmap = try await renderer.bitmap()
    #expect([bitmap.width, bitmap.height] == [80, 60] && bitmap[9, 9] == .clear && bitmap[10, 10] == .black)
  }

  @Test func blursInARowAreOneWhoseVarianceIsTheirSum() {
    func pixels(_ radii: [CGFloat]) -> Bitmap {
      LiveStage {
        Canvas { context, _ in
          for radius in radii { context.addFilter(.blur(radius: radius)) }
          context.fill(Path(CGRect(x: 50, y: 50, width: 60, height: 60)), with: .color(.red))
        }
      }.pixels()
    }
    #expect(pixels([3, 4, 12]) == pixels([13]) && pixels([13]) != pixels([12]))
  }
}
