import SwiftUI

/// The shape of an exported card. More may be added.
public struct CardAspect: Hashable, Sendable, CaseIterable {
  /// In lower case, as `brio share --aspect` takes it.
  public let name: String
  /// In points, which are pixels at scale 1.
  public let size: CGSize

  /// 1080 by 1920.
  public static let story: CardAspect = .init(name: "story", size: CGSize(width: 1080, height: 1920))
  /// 1080 by 1080.
  public static let square: CardAspect = .init(name: "square", size: CGSize(width: 1080, height: 1080))
  /// 1080 by 1440.
  public static let portrait: CardAspect = .init(name: "portrait", size: CGSize(width: 1080, height: 1440))

  public static let allCases: [CardAspect] = [.story, .square, .portrait]

  public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
