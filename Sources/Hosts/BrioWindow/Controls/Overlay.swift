import Brio

/// All that the player draws itself: the scrubber, an error and a passing note. They are views on a stage of their own.
@MainActor
final class Overlay {
  @Observable
  fileprivate final class Model {
    var content = OverlayView()
  }

  private static let noteSeconds: Double = 2

  var error: String?
  private var note: (text: String, end: Double)?
  private let model = Model()
  private var stage: (live: LiveStage, size: CGSize, scale: Double)?
  private var lastPicture = Picture()

  /// In real time.
  var nextChange: Double? { note?.end }

  func announce(_ text: String) { note = (text, wallTime + Self.noteSeconds) }

  /// In the window's pixels.
  func picture(for transport: Transport?, in layout: WindowLayout) async throws -> Picture {
    if let end = note?.end, end <= wallTime { note = nil }
    let scale = layout.controlScale
    let size = CGSize(
      width: Double(layout.surface.size.width) / scale, height: Double(layout.surface.size.height) / scale)
    var content = OverlayView(error: error.map { String($0.prefix(2000)) }, note: note?.text)
    if let transport {
      let time: Double = transport.playback.time
      let position = Scrubber.Position(
        time: time, frame: (time * transport.playback.stepRate).snappedToWholeFrame.rounded(.down),
        isPaused: transport.isPaused)
      if layout.hasScrubber, let length = transport.length {
        content.scrubber = Scrubber(width: size.width, position: position, length: length)
      } else if transport.isPaused {
        content.note = content.note ?? "Paused at " + position.text
      }
    }
    guard content != OverlayView() else { return Picture() }
    if stage?.size != size || stage?.scale != scale {
      stage = (LiveStage(proposal: ProposedViewSize(size), scale: scale) { [model] in Root(model: model) }, size, scale)
    } else if content == model.content {
      return lastPicture
    }
    model.content = content
    try await stage?.live.advance(to: 0)
    lastPicture = Picture(Layer(stage?.live.picture() ?? Picture(), transform: .scale(scale, scale)))
    return lastPicture
  }
}

private struct Root: View {
  let model: Overlay.Model

  var body: some View { model.content }
}

private struct OverlayView: View, Equatable {
  var error: String?
  var note: String?
  var scrubber: Scrubber?

  var body: some View {
    VStack(spacing: 0) {
      if let error {
        Text(error).font(.system(size: 12, design: .monospaced)).lineLimit(16).padding(10)
          .frame(maxWidth: .infinity, alignment: .leading).background(Color(red: 0.6, green: 0.08, blue: 0.1))
      }
      Spacer(minLength: 0)
      if let note {
        Text(note).font(.system(size: 12)).padding(.horizontal, 10).padding(.vertical, 5)
          .background(Color(white: 0.11).opacity(0.85), in: RoundedRectangle(cornerRadius: 12)).padding(8)
      }
      scrubber
    }
    .foregroundStyle(.white)
  }
}
