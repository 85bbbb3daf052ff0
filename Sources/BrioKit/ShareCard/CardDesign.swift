import BrioActivity
import SwiftUI

/// What a `ShareCard` shows, and how.
public struct CardDesign: Sendable {
  /// By default the workout's own, or else one such as "Morning run".
  public var title: String?
  public var place: String?
  public var showsDate: Bool = true
  /// The first is set large. By default, up to four that suit the workout.
  public var statistics: [Statistic]?
  /// By default the first of `CardGraph.allCases` that the workout can fill. A flat route is drawn in 2D.
  public var graph: CardGraph?
  /// A distance in metres, for a bar that shows how much of it was done.
  public var goal: Double?
  public var palette: CardPalette = .dark
  public var alignment: TextAlignment = .leading
  public var units: UnitSystem = .metric
  /// The metres hidden at each end of the route.
  public var privacy: Double = 200
  public var backdrop: CardBackdrop?
  /// A word or two for the foot of the card.
  public var watermark: String?
  /// Leaves out the palette's background, for an overlay.
  public var isTransparent: Bool = false

  /// The default design, with any changes.
  public init(_ change: (inout CardDesign) -> Void = { _ in }) { change(&self) }
}

/// What fills the middle of a card. More may be added.
public struct CardGraph: Hashable, Sendable, CaseIterable {
  /// In lower case with hyphens, such as `route-3d`.
  public let name: String

  public static let route3D: CardGraph = CardGraph(name: "route-3d")
  public static let route: CardGraph = CardGraph(name: "route")
  public static let heartRate: CardGraph = CardGraph(name: "heart-rate")
  public static let splits: CardGraph = CardGraph(name: "splits")
  public static let elevation: CardGraph = CardGraph(name: "elevation")
  /// The backdrop alone, or else an emblem of the sport.
  public static let empty: CardGraph = CardGraph(name: "none")

  public static let allCases: [CardGraph] = [.route3D, .route, .heartRate, .splits, .elevation, .empty]
}

/// The shape of an exported card. More may be added.
public struct CardAspect: Hashable, Sendable, CaseIterable {
  public let name: String
  /// In points, which are pixels at scale 1.
  public let size: CGSize

  /// 1080 by 1920.
  public static let story: CardAspect = CardAspect(name: "story", size: CGSize(width: 1080, height: 1920))
  /// 1080 by 1080.
  public static let square: CardAspect = CardAspect(name: "square", size: CGSize(width: 1080, height: 1080))
  /// 1080 by 1440.
  public static let portrait: CardAspect = CardAspect(name: "portrait", size: CGSize(width: 1080, height: 1440))

  public static let allCases: [CardAspect] = [.story, .square, .portrait]

  public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
