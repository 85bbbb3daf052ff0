@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A button that hands an address to the environment's `openURL`.
public struct Link<Label: View>: View {
  @Environment(\.openURL) private var openURL: OpenURLAction
  private let destination: URL
  private let label: Label

  /// It takes the button style.
  public init(destination: URL, @ViewBuilder label: () -> Label) {
    (self.destination, self.label) = (destination, label())
  }

  public var body: some View { Button(action: { openURL(destination) }, label: { label }) }
}

extension Link where Label == Text {
  /// A link whose label is a line of text.
  public init(_ titleKey: LocalizedStringKey, destination: URL) {
    self.init(destination: destination) { Text(titleKey) }
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: URL) { self.init(destination: destination) { Text(title) } }
}
