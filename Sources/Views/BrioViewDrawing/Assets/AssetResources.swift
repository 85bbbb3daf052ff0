import Foundation

/// An image of an asset catalogue. For a Swift scene, `brio` declares one for each, as Xcode does: `Image(.appLogo)`.
public struct ImageResource: Hashable, Sendable {
  fileprivate let name: String
  fileprivate let bundle: Bundle

  /// The name is looked up in the assets folder, whatever the bundle.
  public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

/// A colour of an asset catalogue. For a Swift scene, `brio` declares one for each, as Xcode does: `Color(.brand)`.
public struct ColorResource: Hashable, Sendable {
  fileprivate let name: String
  fileprivate let bundle: Bundle

  /// The name is looked up in the assets folder, whatever the bundle.
  public init(name: String, bundle: Bundle) { (self.name, self.bundle) = (name, bundle) }
}

extension Image {
  /// The image set of that name in the assets folder.
  public init(_ resource: ImageResource) { self.init(resource.name, bundle: resource.bundle) }
}

extension Color {
  /// The colour set of that name in the assets folder.
  public init(_ resource: ColorResource) { self.init(resource.name, bundle: resource.bundle) }
}
