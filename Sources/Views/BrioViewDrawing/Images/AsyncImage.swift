@_spi(Engine) import BrioViewCore
import Foundation

/// How far the loading of an `AsyncImage` has come.
public enum AsyncImagePhase: Sendable {
  /// There is no image yet, as there never is unless the assets folder holds it.
  case empty
  /// The image is there.
  case success(Image)
  /// Loading has failed, which it never does on a stage.
  case failure(any Error)

  /// The image, if it is there.
  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  /// Why loading has failed.
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// The image in the assets folder that has the name of a URL's file, or else a placeholder. It never uses the network.
public struct AsyncImage<Content: View>: View {
  @Environment(\.graph) private var graph
  @Environment(\.colorScheme) private var colorScheme
  private let url: URL?
  private let scale: CGFloat
  private let content: (AsyncImagePhase) -> Content

  /// Shows a view for the phase. That never changes, so the transaction is not used.
  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
  ) {
    (self.url, self.scale, self.content) = (url, scale, content)
  }

  /// Shows the image at its own size, or a grey placeholder.
  public init(url: URL?, scale: CGFloat = 1) where Content == AnyView {
    self.init(url: url, scale: scale, content: { $0 }, placeholder: { Color.gray.opacity(0.16) })
  }

  /// Shows a view of the image, or a placeholder of your own.
  public init(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> some View,
    @ViewBuilder placeholder: @escaping () -> some View
  ) where Content == AnyView {
    (self.url, self.scale) = (url, scale)
    self.content = { $0.image.map { AnyView(content($0)) } ?? AnyView(placeholder()) }
  }

  public var body: some View { content(image.map { .success($0) } ?? .empty) }

  private var image: Image? {
    guard let url, let assets = graph?.resources.assets else { return nil }
    let name = [url.lastPathComponent, url.deletingPathExtension().lastPathComponent].first {
      assets.hasImage(named: $0, scheme: colorScheme)
    }
    guard var image = name.map({ Image($0) }) else { return nil }
    image.assetScale = Image.usable(scale)
    return image
  }
}
