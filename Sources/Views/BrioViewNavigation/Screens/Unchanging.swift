import BrioViewCore

/// Keeps its content from being updated when the same value is shown again. A reader of preferences shows its content
/// again for each new value, and the content would then write new closures, which never compare as equal.
struct Unchanging: View {
  private final class Box {
    let content: AnyView
    init(_ content: AnyView) { self.content = content }
  }

  private let box: Box

  init(_ content: some View) { box = Box(AnyView(content)) }

  var body: some View { box.content }
}
