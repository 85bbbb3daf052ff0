import Brio
import Testing

@MainActor struct TextViewTests {
  @Test(arguments: [(Font.largeTitle, 41.0), (.title, 34), (.body, 22), (.footnote, 18), (.caption2, 13)])
  func textStylesHaveTheLineHeightsOfIOS(_ font: Font, _ height: Double) async throws {
    #expect(abs(try await Specimen { Text("a\nb").font(font) }.size.height - 2 * height) < 1e-6)
  }

  @Test func textWrapsAndHugsItsLongestLine() async throws {
    let size = try await Specimen(width: 100) { Text("one two three").lineSpacing(5) }.size
    #expect(abs(size.width - 84) < 1e-6 && abs(size.height - (2 * monoLine + 5)) < 1e-6)
  }

  @Test func textShrinksBeforeItIsCut() async throws {
    let size = try await Specimen(width: 90) { Text("0123456789").lineLimit(1).minimumScaleFactor(0.5) }.size
    #expect(abs(size.height - 0.75 * monoLine) < 0.01)
  }

  @Test func baselinesLineUp() async throws {
    let row = try await Specimen {
      HStack(alignment: .lastTextBaseline) {
        Text("a\nb")
        Text("c\nd\ne")
      }
    }
    #expect(abs(row.size.height - 3 * monoLine) < 1e-6)
  }

  @Test func markdownAppliesToLiteralsButNotToValues() async throws {
    let joined = Text("a").bold() + Text(verbatim: " ") + Text("b").italic() + Text(verbatim: " c_d_ 2 * 3 *e*")
    #expect(try await drawsAlike(Text("**a** _b_ c_d_ 2 * 3 \("*e*")"), joined))
    #expect(try await drawsAlike(Text("***\(7)***"), Text("7").bold().italic()))
  }

  @Test func interpolatedNumbersFollowTheirSpecifiers() async throws {
    #expect(try await drawsAlike(Text("\(1234) \(0.5) \(7, specifier: "%02d")"), Text(verbatim: "1,234 0.500000 07")))
    #expect(try await drawsAlike(Text("\(2.26, specifier: "%.1f%%") \(3, specifier: "%s")"), Text(verbatim: "2.3% 3")))
  }

  @Test func attributesStyleTheirRanges() async throws {
    var string = AttributedString("ab")
    string[try #require(string.range(of: "b"))].foregroundColor = .red
    #expect(try await drawsAlike(Text(string), Text("a") + Text("b").foregroundColor(.red)))
  }

  @Test func timerFollowsTheStageClock() async throws {
    let timer = try await Specimen { Text(Date(timeIntervalSinceReferenceDate: 0), style: .timer) }
    #expect(try await timer.bitmap(at: 65.5) == Specimen { Text("1:05") }.bitmap())
  }

  /// An hour west of Greenwich, the reference date is still in the year 2000.
  @Test func datesAreInTheZoneOfTheEnvironment() async throws {
    let (date, west) = (Date(timeIntervalSinceReferenceDate: 0), try #require(TimeZone(secondsFromGMT: -3600)))
    func says(_ text: Text, in zone: TimeZone? = nil) async throws -> String {
      let specimen = try await Specimen { text.transformEnvironment(\.timeZone) { $0 = zone ?? $0 } }
      return specimen.stage.namedViews.compactMap(\.text).joined()
    }
    #expect(try await says(Text(date, style: .date)) == "January 1, 2001")
    #expect(try await says(Text(date, style: .date), in: west) == "December 31, 2000")
    #expect(try await says(Text(date, style: .time), in: west).hasPrefix("11:00"))
    #expect(try await says(Text("\(date)"), in: west).hasPrefix("December 31, 2000"))
    #expect(try await says(Text(date, format: Date.FormatStyle().year()), in: west) == "2000")
    #expect(try await says(Text(date, format: Date.FormatStyle(timeZone: .gmt).year()), in: west) == "2001")
    let german = Locale(identifier: "de_DE")
    #expect(try await says(Text(1234.5, format: .number), in: west) == "1,234.5")
    #expect(try await says(Text(1234.5, format: .number.locale(german)), in: west) == "1.234,5")
    #expect(try await says(Text(date, format: .dateTime.month(.wide).locale(german)), in: west) == "Dezember")
  }

  @Test func gradientSpansTheWholeText() async throws {
    let colors = [Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 0, blue: 1)]
    let bitmap = try await Specimen {
      Text("█████").foregroundStyle(LinearGradient(colors: colors, startPoint: .leading, endPoint: .trailing))
    }.bitmap()
    #expect(abs(bitmap[41, 12].blue - 41.5 / 60) < 0.02)
  }

  struct Changing: View {
    let strings: (String, String)
    @State private var isChanged = false

    var body: some View {
      Text(isChanged ? strings.1 : strings.0).onAppear { withAnimation(.linear(duration: 1)) { isChanged = true } }
    }
  }

  @Test func changedStringCrossFades() async throws {
    let bitmap = try await Specimen { Changing(strings: ("█ ", " █")) }.bitmap(at: 0.25)
    #expect(abs(bitmap[6, 12].alpha - 0.75) < 0.01 && abs(bitmap[18, 12].alpha - 0.25) < 0.01)
  }

  @Test func numericTextLeavesUnchangedDigitsAlone() async throws {
    let counter = try await Specimen { Changing(strings: ("4 1", "4 2")).contentTransition(.numericText()) }
    let (midway, end) = (try await counter.bitmap(at: 0.5), try await counter.bitmap(at: 2))
    #expect(abs(midway.coverage(to: 12) - end.coverage(to: 12)) < 0.1)
    #expect(midway != end)
    #expect(try await end == Specimen { Text("4 2") }.bitmap())
  }

  @Test func lettersEnterOneAfterAnother() async throws {
    let bitmap = try await Specimen { Text("█ ██").letterEntrance(stagger: 0.5, animation: .linear(duration: 1)) }
      .bitmap(at: 0.75)
    #expect(
      abs(bitmap[6, 12].alpha - 0.75) < 0.01 && abs(bitmap[30, 12].alpha - 0.25) < 0.01 && bitmap[42, 12].alpha == 0)
  }

  struct Marked: TextAttribute {}

  struct MarkedOnly: TextRenderer {
    func draw(layout: Text.Layout, in context: inout GraphicsContext) {
      for run in layout.flatMap({ $0 }) where run[Marked.self] != nil {
        context.translateBy(x: -run.typographicBounds.rect.minX, y: 0)
        for slice in run { context.draw(slice) }
      }
    }
  }

  @Test func rendererFindsMarkedRunsAndTheirBounds() async throws {
    let text = Text("ab") + Text("cd").customAttribute(Marked())
    #expect(try await drawsAlike(text.textRenderer(MarkedOnly()), Text("cd")))
  }

  @Test func canvasDrawsTextAsAViewDoes() async throws {
    let canvas = Canvas { context, _ in context.draw(Text("ab"), at: .zero, anchor: .topLeading) }
    #expect(try await drawsAlike(canvas.frame(width: 50, height: 50), Text("ab")))
  }

  @Test func missingFontIsNamed() async throws {
    #expect(
      try await Specimen { Text("a").font(.custom("Absent", size: 9)) }.warnings.contains { $0.contains("Absent") })
  }
}
