import Brio
import Testing

@MainActor @Suite struct LayoutTests {
  @Test func shapesTakeTheProposalAndNilBecomesTen() {
    #expect(LiveStage { Rectangle() }.frames == [[0, 0, 200, 200]])
    #expect(LiveStage { Rectangle().fixedSize() }.frames == [[95, 95, 10, 10]])
    #expect(LiveStage(200, 80) { Circle().background(.red) }.frames == [[60, 0, 80, 80], [60, 0, 80, 80]])
  }

  @Test func leastFlexibleChildGoesFirstAndOverflowIsAllowed() {
    let stage = LiveStage(150, 10) {
      HStack(spacing: 0) {
        Color.red.frame(maxWidth: 100)
        Color.blue.frame(minWidth: 100)
      }
    }
    #expect(stage.frames == [[-12.5, 0, 75, 10], [62.5, 0, 100, 10]])
  }

  @Test func higherPriorityLeavesOnlyTheOthersMinimum() {
    let stage = LiveStage(200, 10) {
      HStack {
        Color.red.frame(minWidth: 30)
        Color.blue.layoutPriority(1)
      }
    }
    #expect(stage.frames == [[0, 0, 30, 10], [38, 0, 162, 10]])
  }

  @Test func severalRootsFormAStackWithDefaultSpacingAndPadding() {
    let stage = LiveStage {
      block(20, 20)
      block(40, 20).padding()
    }
    #expect(stage.frames == [[90, 60, 20, 20], [80, 104, 40, 20]])
  }

  @Test func spacerTakesTheRestWithNoSpacingBesideIt() {
    func row(_ width: CGFloat) -> [[Double]] {
      LiveStage(width, 50) {
        HStack {
          block(20, 10)
          Spacer()
          block(20, 10)
        }.background(.red)
      }.frames
    }
    #expect(row(200) == [[0, 20, 200, 10], [0, 20, 20, 10], [180, 20, 20, 10]])
    #expect(row(48) == [[0, 20, 48, 10], [0, 20, 20, 10], [28, 20, 20, 10]])
    #expect(row(40)[0][2] == 48)
  }

  @Test func zStackTakesItsSizeFromTheHighestPriority() {
    let stage = LiveStage {
      ZStack(alignment: .bottomTrailing) {
        Color.red.layoutPriority(-1)
        block(60, 20)
        block(10, 40)
      }
    }
    #expect(stage.frames == [[70, 80, 60, 40], [70, 100, 60, 20], [120, 80, 10, 40]])
  }

  /// The proposal is 200 and the child is 50 wide.
  @Test(
    arguments: [(20, 120, 120), (nil, 120, 120), (nil, 30, 30), (80, nil, 80), (20, nil, 50), (nil, .infinity, 200)]
      as [(CGFloat?, CGFloat?, Double)])
  func flexibleFrameFollowsItsBounds(minimum: CGFloat?, maximum: CGFloat?, width: Double) {
    #expect(
      LiveStage { block(50, 10).frame(minWidth: minimum, maxWidth: maximum).background(.red) }.frames[0][2] == width)
  }

  @Test func nilProposalTakesTheIdealAndInfiniteWidthCountsAsNil() {
    #expect(LiveStage { Color.red.frame(idealWidth: 70, idealHeight: 30).fixedSize() }.frames == [[65, 85, 70, 30]])
    #expect(LiveStage { block(50, 10).frame(width: .infinity).background(.red) }.frames[0] == [75, 95, 50, 10])
  }

  @Test func geometryReaderPlacesTopLeadingAndPositionCentres() {
    #expect(LiveStage { GeometryReader { block($0.size.width / 4, 10) }.padding(20) }.frames == [[20, 20, 40, 10]])
    #expect(LiveStage { block(20, 10).position(x: 30, y: 40) }.frames == [[20, 35, 20, 10]])
  }

  @Test func aspectRatioFitsOrFills() {
    #expect(LiveStage { Color.red.aspectRatio(2, contentMode: .fit) }.frames == [[0, 50, 200, 100]])
    #expect(LiveStage { Color.red.aspectRatio(2, contentMode: .fill) }.frames == [[-100, 0, 400, 200]])
    #expect(LiveStage { Color.red.frame(idealWidth: 10, idealHeight: 40).scaledToFit() }.frames == [[75, 0, 50, 200]])
  }

  @Test func overlaysAndEffectsLeaveLayoutAlone() {
    let stage = LiveStage {
      HStack(spacing: 0) {
        block(20, 20).overlay(block(60, 4), alignment: .topLeading).offset(y: 5)
        block(20, 20).scaleEffect(2, anchor: .topLeading)
      }
    }
    #expect(stage.frames == [[80, 95, 20, 20], [80, 95, 60, 4], [100, 90, 40, 40]])
  }

  @Test func modifierOnAGroupAppliesToEachChild() {
    let stage = LiveStage {
      HStack(spacing: 0) { ForEach(0..<2) { _ in Color.red }.frame(width: 30, height: 10).padding(5) }
    }
    #expect(stage.frames == [[65, 95, 30, 10], [105, 95, 30, 10]])
  }

  @Test func customGuideIsFoundThroughNestedStacks() {
    enum Mark: AlignmentID {
      static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
    }
    let stage = LiveStage {
      HStack(alignment: VerticalAlignment(Mark.self), spacing: 0) {
        block(10, 10)
        VStack(spacing: 0) {
          block(10, 30)
          block(10, 30).alignmentGuide(VerticalAlignment(Mark.self)) { $0.height / 2 }
        }
      }
    }
    #expect(stage.frames == [[90, 115, 10, 10], [100, 70, 10, 30], [100, 100, 10, 30]])
  }

  @Test func geometryIsReportedInEachSpace() {
    var frames: [CGRect] = []
    _ = LiveStage {
      block(20, 20)
        .onGeometryChange(for: [CGRect].self) {
          [$0.frame(in: .global), $0.frame(in: .named("card")), $0.frame(in: .local)]
        } action: {
          frames = $0
        }
        .padding(10).coordinateSpace(name: "card").offset(x: 7)
    }
    #expect(frames.map(\.origin) == [CGPoint(x: 97, y: 90), CGPoint(x: 10, y: 10), .zero])
  }

  @Test func anchorPreferenceLetsAnOverlayFindAView() {
    struct Key: PreferenceKey {
      static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) {
        value = value ?? nextValue()
      }
    }
    let stage = LiveStage {
      HStack(spacing: 10) {
        block(20, 20)
        block(30, 20).anchorPreference(key: Key.self, value: .bounds) { $0 }
      }
      .overlayPreferenceValue(Key.self) { anchor in
        GeometryReader { proxy in anchor.map { block(proxy[$0].width, 2).offset(x: proxy[$0].minX) } }
      }
    }
    #expect(stage.frames.last == [100, 90, 30, 2])
  }

  @Test func lazyGridSharesItsWidth() {
    let mixed = LiveStage {
      LazyVGrid(columns: [GridItem(.fixed(40), spacing: 10), GridItem()], spacing: 4) {
        ForEach(0..<3) { _ in Color.red.frame(height: 18) }
      }
    }
    #expect(mixed.frames == [[0, 80, 40, 18], [50, 80, 150, 18], [0, 102, 40, 18]])
    let adaptive = LiveStage {
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 50), spacing: 10)]) { ForEach(0..<4) { _ in Color.red } }
    }
    #expect(adaptive.frames.map { [$0[0], $0[2]] } == [[0, 60], [70, 60], [140, 60], [0, 60]])
  }

  @Test func gridColumnsFitTheirWidestCell() {
    let stage = LiveStage {
      Grid(alignment: .topLeading, horizontalSpacing: 0, verticalSpacing: 0) {
        GridRow {
          block(10, 10)
          block(30, 20)
        }
        GridRow {
          block(50, 20)
          block(10, 10)
        }
      }
    }
    #expect(stage.frames == [[60, 80, 10, 10], [110, 80, 30, 20], [60, 100, 50, 20], [110, 100, 10, 10]])
  }

  @Test func customLayoutPlacesItsSubviews() {
    struct Diagonal: Layout {
      func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: 100, height: 100)
      }
      func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        subviews[0].place(at: bounds.origin, proposal: .unspecified)
        subviews[1].place(at: CGPoint(x: bounds.maxX, y: bounds.maxY), anchor: .bottomTrailing, proposal: .unspecified)
      }
    }
    #expect(
      LiveStage { Diagonal()({ ForEach(0..<2) { _ in Color.red } }) }.frames == [
        [50, 50, 10, 10], [140, 140, 10, 10],
      ])
  }

  @Test func changeInsideAFixedFrameOrAPositionLeavesTheContainerAlone() async throws {
    struct Counting: Layout {
      let inset: Box<CGFloat>
      let didPlace: () -> Void
      func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: 200, height: 200)
      }
      func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        didPlace()
        for subview in subviews { subview.place(at: CGPoint(x: inset.value, y: 0), proposal: proposal) }
      }
    }
    let (length, inset) = (Box<CGFloat>(10), Box<CGFloat>(0))
    var count = 0
    let layout = Counting(inset: inset) { count += 1 }
    let stage = LiveStage {
      layout {
        Live { block(length.value, 10).frame(width: 100, height: 10) }
        Live { block(10, 10).position(x: length.value, y: 50) }
      }
    }
    try await stage.change { length.value = 40 }
    #expect(stage.frames == [[30, 0, 40, 10], [35, 45, 10, 10]] && count == 1)
    try await stage.change { inset.value = 7 }
    #expect(stage.frames == [[37, 0, 40, 10], [42, 45, 10, 10]])
  }

  @Test func visualEffectSeesItsFrame() {
    let stage = LiveStage { block(20, 20).visualEffect { $0.offset(x: -$1.frame(in: .global).minX) } }
    #expect(stage.frames == [[0, 90, 20, 20]])
  }

  @Test func viewIsFoundByItsIdentifier() {
    let stage = LiveStage { block(20, 10).accessibilityIdentifier("bar").padding(.leading, 40) }
    #expect(stage.frame(of: "bar") == CGRect(x: 110, y: 95, width: 20, height: 10))
    #expect(LiveStage { block(20, 10).accessibilityLabel(Text("Bar")) }.frame(of: "Bar")?.width == 20)
  }

  @Test func formattedValuesAreAmerican() {
    func width(_ text: Text) -> Double { LiveStage { text.fixedSize().background(.red) }.frames[0][2] }
    #expect(width(Text(12.5, format: .currency(code: "USD"))) == width(Text(verbatim: "$12.50")))
    let date = Date(timeIntervalSinceReferenceDate: 0)
    #expect(width(Text("\(date)")) == width(Text(verbatim: "January 1, 2001 at 12:00:00\u{202F}AM")))
  }

  @Test func numbersThatAreNotFiniteDoNotStopAScene() {
    for wild in [CGFloat.nan, .infinity, -.infinity, -5] {
      let stage = LiveStage {
        HStack(spacing: wild) {
          Circle().trim(to: wild).stroke(lineWidth: wild).frame(width: wild).padding(wild).blur(radius: wild)
          RoundedRectangle(cornerRadius: wild).position(x: wild).aspectRatio(wild, contentMode: .fill).zIndex(wild)
        }.layoutPriority(wild).rotationEffect(.degrees(wild)).background(
          Color.black.frame(width: 9, height: 9).position())
      }
      #expect(stage.pixels().width == 200 && stage.diagnostics.isEmpty)
    }
  }
}
