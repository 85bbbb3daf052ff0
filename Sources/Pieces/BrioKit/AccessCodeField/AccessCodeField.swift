import SwiftUI

/// A row of cells for a short code, over drifting colours. A tap clears it and takes the keyboard; a long press offers
/// to paste.
///
/// ```swift
/// AccessCodeField(code: $code) { invitation.redeem($0) }
/// ```
public struct AccessCodeField: View {
  private let length: Int
  private let colors: [Color]
  private let onComplete: (String) -> Void
  @Binding private var code: String

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @FocusState private var isFocused: Bool
  /// What the text field holds, before it has been cleaned.
  @State private var draft: String = ""
  @State private var offersPaste: Bool = false

  /// - Parameters:
  ///   - code: Letters, in upper case, and digits. Whatever else is typed or pasted is dropped.
  ///   - length: The number of cells, from 1 to 32.
  ///   - colors: Those that drift behind the cells. With none, they are taken from all round the colour wheel.
  ///   - onComplete: Called when a change fills the last cell, which also gives up the keyboard.
  public init(
    code: Binding<String>, length: Int = 6, colors: [Color] = [], onComplete: @escaping (String) -> Void = { _ in }
  ) {
    _code = code
    self.length = min(max(length, 1), 32)
    self.colors = colors
    self.onComplete = onComplete
  }

  public var body: some View {
    let outline = RoundedRectangle(cornerRadius: 12, style: .continuous)
    cells
      .frame(height: 60)
      .background { Dots().fill(.black.opacity(0.3)) }
      .background { Glow(colors: colors, isStill: reducesMotion).id(reducesMotion) }
      .background(Color(white: 0.06))
      .clipShape(outline)
      .overlay { outline.strokeBorder(.white.opacity(isFocused ? 0.5 : 0.22), lineWidth: 1) }
      .contentShape(outline)
      .onTapGesture { (code, isFocused, offersPaste) = ("", true, false) }
      .onLongPressGesture(minimumDuration: 0.4) { offersPaste = true }
      .accessibilityHidden(true)
      .background { field }
      .accessibilityIdentifier("access-code")
      .overlay(alignment: .top) { if offersPaste { pasteButton } }
      .animation(.easeOut(duration: 0.2), value: isFocused)
      .animation(.spring(duration: 0.25), value: offersPaste)
      .sensoryFeedback(.impact, trigger: offersPaste) { _, new in new }
      .onAppear { draft = entry }
      .onChange(of: draft) { if draft != entry { enter(draft) } }
      .onChange(of: entry) {
        (draft, offersPaste) = (entry, false)
        guard entry.count == length else { return }
        isFocused = false
        onComplete(entry)
      }
  }

  private var entry: String { cleaned(code) }

  private func cleaned(_ text: String) -> String {
    String(text.uppercased().filter { $0.isLetter || $0.isWholeNumber }.prefix(length))
  }

  private func enter(_ text: String) {
    code = cleaned(text)
    draft = entry
  }

  /// It takes the keys, unseen behind the cells.
  private var field: some View {
    TextField("", text: $draft)
      .focused($isFocused)
      .foregroundStyle(.clear)
      .tint(.clear)
      .padding(.horizontal, 12)
      .accessibilityLabel("Access code")
      #if canImport(Darwin)
        .keyboardType(.asciiCapable)
        .textContentType(.oneTimeCode)
        .autocorrectionDisabled()
      #endif
  }

  private var cells: some View {
    let characters: [Character] = Array(entry)
    return HStack(spacing: 0) {
      ForEach(0..<length, id: \.self) { index in
        let hasCursor = isFocused && index == characters.count
        ZStack {
          if index < characters.count {
            Text(String(characters[index])).shadow(color: .black.opacity(0.35), radius: 4, y: 1)
              .transition(reducesMotion ? .opacity : .scale(scale: 0.6).combined(with: .opacity))
          } else if hasCursor {
            Cursor(isStill: reducesMotion).transition(.identity)
          } else {
            Text(verbatim: "0").opacity(0.3)
          }
        }
        .frame(minWidth: 0, maxWidth: .infinity, maxHeight: .infinity)
        .overlay(alignment: .leading) { if index > 0 { Rectangle().frame(width: 1).opacity(0.2) } }
        .accessibilityIdentifier("access-code.cell")
      }
    }
    .font(.system(size: 29, weight: .semibold, design: .monospaced))
    .minimumScaleFactor(0.3)
    .foregroundStyle(.white)
    .animation(.spring(duration: 0.2), value: entry)
  }

  private var pasteButton: some View {
    Button {
      offersPaste = false
      if let text = UIPasteboard.general.string, !cleaned(text).isEmpty { enter(text) }
    } label: {
      Text("Paste").font(.system(size: 15, weight: .semibold)).foregroundStyle(.black)
        .frame(width: 78, height: 36)
        .background(.white, in: RoundedRectangle(cornerRadius: 11, style: .continuous))
        .background(alignment: .bottom) {
          RoundedRectangle(cornerRadius: 2).fill(.white).frame(width: 12, height: 12).rotationEffect(.degrees(45))
            .offset(y: 4)
        }
        .compositingGroup()
        .shadow(color: .black.opacity(0.3), radius: 8, y: 3)
    }
    .buttonStyle(.plain)
    .offset(y: -46)
    .transition(reducesMotion ? .opacity : .scale(scale: 0.8, anchor: .top).combined(with: .opacity))
  }
}

private struct Cursor: View {
  let isStill: Bool

  @State private var isDim: Bool = false

  var body: some View {
    Capsule()
      .frame(width: 2.5, height: 30)
      .accessibilityIdentifier("access-code.cursor")
      .opacity(isDim && !isStill ? 0 : 1)
      .onAppear { withAnimation(.easeInOut(duration: 0.6).repeatForever()) { isDim = true } }
  }
}

private struct Glow: View {
  let colors: [Color]
  let isStill: Bool

  @State private var hasSwung: Bool = false

  var body: some View {
    GeometryReader { proxy in
      ZStack { ForEach(0..<51, id: \.self, content: ellipse) }
        .frame(width: proxy.size.width, height: proxy.size.height)
        .blur(radius: 25)
        .scaleEffect(x: max(proxy.size.width / 350, 1))
    }
    .mask(LinearGradient(colors: [.black, .black.opacity(0.12)], startPoint: .top, endPoint: .bottom))
    .onAppear { hasSwung = !isStill }
  }

  private func ellipse(_ index: Int) -> some View {
    // Multiples of an irrational number spread evenly, and are the same on every run.
    func pick(_ range: ClosedRange<Double>, _ prime: Double) -> Double {
      let share = (Double(index + 1) * prime.squareRoot()).truncatingRemainder(dividingBy: 1)
      return range.lowerBound + share * (range.upperBound - range.lowerBound)
    }
    let color =
      colors.isEmpty ? Color(hue: pick(0...1, 19), saturation: 1, brightness: 1) : colors[index % colors.count]
    return Ellipse()
      .fill(color.opacity(0.8))
      .frame(width: pick(50...150, 3), height: pick(40...120, 7))
      .accessibilityIdentifier("access-code.ellipse")
      .offset(x: pick(-150...150, hasSwung ? 13 : 2), y: pick(-50...50, hasSwung ? 11 : 5))
      .animation(.easeInOut(duration: pick(2.6...5.2, 23)).repeatForever(), value: hasSwung)
  }
}

private struct Dots: Shape {
  func path(in rect: CGRect) -> Path {
    Path { path in
      for y in stride(from: rect.minY + 1.25, to: rect.maxY, by: 4) {
        for x in stride(from: rect.minX + 1.25, to: rect.maxX, by: 4) {
          path.addRect(CGRect(x: x, y: y, width: 1.5, height: 1.5))
        }
      }
    }
  }
}
