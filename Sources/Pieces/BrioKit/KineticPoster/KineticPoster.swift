import SwiftUI

/// A typographic poster that loops every 8 seconds: words arrive letter by letter while a huge disc flips and turns,
/// black on white and then white on black. It is designed 390 points wide, and scales to the width offered.
///
/// ```swift
/// KineticPoster(headline: "NO TIME", lead: "TO", words: ["STOP.", "THINK.", "EXIST."])
/// ```
public struct KineticPoster: View {
  private let copy: PosterCopy

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var start: Date?

  /// - Parameters:
  ///   - headline: The first line.
  ///   - lead: What starts the second line, and stays.
  ///   - words: What follows it, in turn. There is time for three.
  ///   - captions: Small print, which is typed into two columns at the foot.
  ///   - note: Small print, which is typed slowly under the words.
  public init(
    headline: String = "NO TIME", lead: String = "TO", words: [String] = ["STOP.", "THINK.", "EXIST."],
    captions: [String] = [],
    note: String = ""
  ) {
    copy = PosterCopy(headline: headline, lead: lead, words: Array(words.prefix(3)), captions: captions, note: note)
  }

  public var body: some View {
    GeometryReader { proxy in
      let scale = max(min(proxy.size.width / 390, proxy.size.height / 390), 0.01)
      TimelineView(.animation(paused: reducesMotion)) { timeline in
        // Rounded, so that a moment of the thousandth loop is the very same as in the first.
        let microseconds = (timeline.date.timeIntervalSince(start ?? timeline.date) * 1e6).rounded()
        PosterFrame(copy: copy, time: reducesMotion ? nil : microseconds.truncatingRemainder(dividingBy: 8e6) / 1e6)
      }
      .frame(width: proxy.size.width / scale, height: proxy.size.height / scale)
      .scaleEffect(scale, anchor: .topLeading)
    }
    .clipped()
    .onAppear { start = Date() }
    .accessibilityElement()
    .accessibilityLabel(([copy.headline, copy.lead] + copy.words).joined(separator: " "))
  }
}

private struct PosterCopy {
  let headline: String
  let lead: String
  let words: [String]
  let captions: [String]
  let note: String
}

private struct PosterFrame: View {
  let copy: PosterCopy
  /// From 0 to 8. Nil stands still, with all the small print typed.
  let time: Double?

  private var loopTime: Double { time ?? 1.65 }
  private var halfTime: Double { loopTime.truncatingRemainder(dividingBy: 4) }
  private var isDark: Bool { loopTime >= 4 }

  var body: some View {
    ground
      .overlay { disc }
      .overlay(alignment: .topLeading) { type.foregroundStyle(.white).blendMode(.difference).padding(15) }
      .compositingGroup()
  }

  @ViewBuilder private var ground: some View {
    if isDark {
      RadialGradient(colors: [Color(white: 0.1), .black], center: .center, startRadius: 0, endRadius: 460)
    } else {
      Color.white
    }
  }

  private var disc: some View {
    // The flip that starts at 7 s ends a second into the next loop.
    let flips = [-1, 3, 7].reduce(-1) { $0 + UnitCurve.easeInOut.value(at: progress(loopTime - $1, over: 2)) }
    return Circle().fill(isDark ? .white : .black).frame(width: 195, height: 195)
      .rotation3DEffect(.degrees(180 * flips), axis: (x: 1, y: 0, z: 0), anchor: .top, perspective: 0.35)
      .frame(width: 195, height: 0, alignment: .top)
      .scaleEffect(4)
      .rotationEffect(.degrees(-45 - 180 * flips))
      .offset(x: -70, y: -90)
  }

  private var type: some View {
    VStack(alignment: .leading, spacing: 10) {
      Group {
        fadingIn(copy.headline, from: 0, backward: true)
          .frame(height: 60)
          .accessibilityIdentifier("kinetic-poster.headline")
          .offset(x: 100 * (1 - UnitCurve.easeOut.value(at: progress(halfTime, over: 1))))
        HStack(spacing: 12) {
          fadingIn(copy.lead, from: 0.5).frame(height: 60)
          roll
        }
      }
      .font(.system(size: 80, weight: .heavy)).tracking(-3).lineLimit(1).minimumScaleFactor(0.2)
      smallPrint(copy.note, typedFor: time, at: 0.4).lineLimit(6).padding([.top, .leading], 4)
      Spacer(minLength: 0)
      captions.padding(4).frame(maxWidth: .infinity, alignment: .leading)
    }
  }

  private var roll: some View {
    let turns = [1.7, 2.55].prefix(max(copy.words.count - 1, 0)).reduce(0) {
      $0 + UnitCurve.easeInOut.value(at: progress(halfTime - $1, over: 0.35))
    }
    return VStack(alignment: .leading, spacing: 10) {
      ForEach(copy.words.indices, id: \.self) { index in
        fadingIn(copy.words[index], from: index == 0 ? 0.7 : -.infinity).fixedSize(horizontal: false, vertical: true)
          .frame(height: 60)
          .accessibilityIdentifier("kinetic-poster.word.\(index)")
      }
    }
    .offset(y: -70 * turns)
    .frame(height: 60, alignment: .top)
    .mask { Rectangle().padding(.horizontal, -8) }
  }

  private var captions: some View {
    let perColumn = (copy.captions.count + 1) / 2
    let columns = [0..<perColumn, perColumn..<copy.captions.count]
    return HStack(alignment: .top, spacing: 15) {
      ForEach(columns.indices, id: \.self) { column in
        VStack(alignment: .leading, spacing: 9) {
          ForEach(columns[column], id: \.self) { index in
            let before = copy.captions[..<index].reduce(0) { $0 + $1.count }
            smallPrint(copy.captions[index], typedFor: time.map { $0 - 0.04 * Double(before) }, at: 0.04).lineLimit(4)
              .accessibilityIdentifier("kinetic-poster.caption.\(index)")
          }
        }
        .frame(width: 164, alignment: .leading)
      }
    }
  }

  private func progress(_ elapsed: Double, over duration: Double) -> Double { min(max(elapsed / duration, 0), 1) }

  private func fadingIn(_ string: String, from start: Double, backward: Bool = false) -> some View {
    let letters = Array(string.prefix(60))
    // A long text still arrives in its time.
    let stagger = min(0.1, 0.7 / Double(max(letters.count - 1, 1)))
    let text = letters.enumerated().reduce(Text(verbatim: "")) { text, letter in
      let delay = stagger * Double(backward ? letters.count - 1 - letter.offset : letter.offset)
      return text
        + Text(String(letter.element)).foregroundStyle(.white.opacity(progress(halfTime - start - delay, over: 0.3)))
    }
    return text.fixedSize(horizontal: false, vertical: true)
  }

  /// What is not typed yet is clear, so that the lines break as they will in the end.
  private func smallPrint(_ string: String, typedFor elapsed: Double?, at pace: Double) -> some View {
    let count = elapsed.map { Int(max($0 / pace + 1e-6, 0)) } ?? string.count
    return (Text(string.prefix(count)) + Text(string.dropFirst(count)).foregroundStyle(.clear))
      .font(.system(size: 12, weight: .semibold, design: .monospaced))
  }
}
