@_spi(Engine) import BrioViewCore
import BrioViewDrawing

/// A button for sharing something. A stage has no other apps to share with, so a tap only gives a warning.
public struct ShareLink<Label: View>: View {
  private let label: Label

  /// Shares one item.
  public init(
    item: Any, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil, @ViewBuilder label: () -> Label
  ) {
    self.label = label()
  }

  /// Shares several items.
  public init(
    items: some RandomAccessCollection, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label
  ) {
    self.label = label()
  }

  public var body: some View {
    Button {
      StageServices.current?.graph?.warn("The share sheet is not shown: a stage has no other apps.")
    } label: {
      label
    }
  }
}

extension ShareLink where Label == BrioViewDrawing.Label<Text, Image> {
  /// The share symbol and a title.
  public init(
    _ titleKey: LocalizedStringKey = "Share…", item: Any, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview? = nil
  ) {
    label = Label(titleKey, systemImage: "square.and.arrow.up")
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, item: Any, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil
  ) {
    label = Label(title, systemImage: "square.and.arrow.up")
  }

  /// The share symbol and a title, for several items.
  public init(
    _ titleKey: LocalizedStringKey = "Share…", items: some RandomAccessCollection, subject: Text? = nil,
    message: Text? = nil
  ) {
    self.init(titleKey, item: items)
  }
}

/// What the share sheet of iOS shows of an item. A stage shows none of it.
public struct SharePreview {
  /// A title, with an image and an icon.
  public init(_ title: some StringProtocol, image: Any? = nil, icon: Any? = nil) {}
  /// A styled title, with an image and an icon.
  public init(_ title: Text, image: Any? = nil, icon: Any? = nil) {}
}
