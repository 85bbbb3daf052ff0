import Brio
import Testing

/// A row of 100 by 40, indented by two points for each view. It says what becomes of its cache.
private struct Shelf: Layout {
  static var layoutProperties: LayoutProperties { HStackLayout.layoutProperties }

  var note: (String) -> Void = { _ in }

  func makeCache(subviews: Subviews) -> Int {
    note("make")
    return subviews.count
  }

  func updateCache(_ cache: inout Int, subviews: Subviews) {
    note("update")
    cache = subviews.count
  }

  func spacing(subviews: Subviews, cache: inout Int) -> ViewSpacing { .zero }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Int) -> CGSize {
    CGSize(width: 100, height: 40)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Int) {
    for subview in subviews {
      subview.place(at: CGPoint(x: bounds.minX + CGFloat(2 * cache), y: bounds.minY), proposal: .init(bounds.size))
    }
  }

  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Int
  ) -> CGFloat? { guide == .leading ? bounds.minX + 30 : nil }
}

/// What the engine does with a scene's own conformances to its protocols.
@MainActor struct ConformanceTests {
  @Test func transitionHasStateAndReadsTheEnvironmentOfItsView() async throws {
    struct Shift: Transition {
      @Environment(\.displayScale) private var distance: CGFloat
      @State private var height: CGFloat = 10

      func body(content: Content, phase: TransitionPhase) -> some View {
        content.offset(x: phase.isIdentity ? 0 : distance).onAppear { height = 30 }
          .background { block(2, height) }
      }
    }
    let isShown = Box(false)
    let stage = LiveStage {
      ZStack { Live { if isShown.value { block(10, 10).transition(Shift()).environment(\.displayScale, 40) } } }
    }
    try await stage.change { withAnimation(.linear(duration: 1)) { isShown.value = true } }
    try await stage.play(to: 0.5)
    #expect(stage.frames.last == [115, 95, 10, 10])
    #expect((stage.frames.first?[3] ?? 0) > 10)
  }

  @Test func textRendererHasStateAndReadsTheEnvironment() async throws {
    struct Bar: TextRenderer {
      @Environment(\.displayScale) private var width: CGFloat
      @State private var height: CGFloat = 10
      let handOver: (Binding<CGFloat>) -> Void

      func draw(layout: Text.Layout, in context: inout GraphicsContext) {
        handOver($height)
        context.fill(Path(CGRect(x: 0, y: 0, width: width, height: height)), with: .color(.black))
      }
    }
    let width = Box<CGFloat>(40)
    var height: Binding<CGFloat>?
    let bar = Bar { height = $0 }
    let stage = LiveStage { Live { Text("a").textRenderer(bar).environment(\.displayScale, width.value) } }
    #expect(stage.frames.map { Array($0[2...]) } == [[40, 10]])
    try await stage.change { height?.wrappedValue = 20 }
    #expect(stage.frames.map { Array($0[2...]) } == [[40, 20]])
    try await stage.change { width.value = 60 }
    #expect(stage.frames.map { Array($0[2...]) } == [[60, 20]])
  }

  @Test func gestureWithStateOfItsOwnWarns() {
    struct Counting: Gesture {
      @State private var count = 0
      var body: AnyGesture<Void> { TapGesture().onEnded { count += 1 } }
    }
    let stage = LiveStage { Live { block(10, 10).gesture(Counting()) } }
    #expect(stage.diagnostics.contains { $0.message.contains("Counting") })
  }

  @Test func layoutMakesItsCacheOnceAndThenUpdatesIt() async throws {
    let count = Box(1)
    var notes: [String] = []
    let shelf = Shelf { notes.append($0) }
    let stage = LiveStage { shelf { Live { ForEach(0..<count.value, id: \.self) { _ in block(10, 10) } } } }
    try await stage.change { count.value = 2 }
    #expect(stage.frames == [[54, 80, 10, 10], [54, 80, 10, 10]])
    #expect(notes.first == "make" && Set(notes.dropFirst()) == ["update"])
  }

  @Test(arguments: [false, true]) func layoutSetsItsSpacingAndItsGuides(_ isFramed: Bool) {
    let shelf = Shelf()
    let stage = LiveStage {
      VStack(alignment: .leading) {
        shelf { block(10, 10) }.frame(width: isFramed ? 100 : nil, height: isFramed ? 40 : nil)
        block(10, 10)
      }
    }
    #expect(stage.frames == [[52, 75, 10, 10], [80, 115, 10, 10]])
  }

  @Test func dividerFollowsTheOrientationOfALayout() {
    let shelf = Shelf()
    let frames = LiveStage { shelf { Divider() } }.frames
    #expect(frames.count == 1 && frames[0][2] <= 1 && frames[0][3] == 40)
  }

  @Test func anchorThatMovesWithinItsViewUpdatesItsReader() async throws {
    enum Spot: PreferenceKey {
      static func reduce(value: inout Anchor<CGPoint>?, nextValue: () -> Anchor<CGPoint>?) { value = nextValue() }
    }
    let (isTop, log) = (Box(true), Log())
    let stage = LiveStage {
      Live { block(40, 40).anchorPreference(key: Spot.self, value: isTop.value ? .top : .bottom) { $0 } }
        .onPreferenceChange(Spot.self) { _ in log("moved") }
    }
    try await stage.advance(to: 0)
    #expect(log.take() == ["moved"])
    try await stage.change { isTop.value = false }
    #expect(log.take() == ["moved"])
  }

  @Test func joinedModifiersApplyInOrder() {
    struct Shift: ViewModifier {
      @Environment(\.displayScale) private var distance: CGFloat
      func body(content: Content) -> some View { content.offset(x: distance) }
    }
    struct Enlarge: ViewModifier {
      func body(content: Content) -> some View { content.scaleEffect(2) }
    }
    let stage = LiveStage { block(10, 10).modifier(Shift().concat(Enlarge())).environment(\.displayScale, 20) }
    #expect(stage.frames == [[130, 90, 20, 20]])
  }

  @Test(arguments: [false, true]) func optionalFindsATagOnlyIfThatIncludesIt(_ includesOptional: Bool) {
    var found: [Bool] = []
    let stage = LiveStage {
      Canvas { context, _ in
        found = [context.resolveSymbol(id: 7) != nil, context.resolveSymbol(id: Int?.some(7)) != nil]
      } symbols: {
        block(10, 10).tag(7, includeOptional: includesOptional)
      }
    }
    _ = stage.picture()
    #expect(found == [true, includesOptional])
  }
}
