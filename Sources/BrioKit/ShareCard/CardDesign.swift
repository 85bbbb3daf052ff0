import BrioActivity
import SwiftUI

/// What a `ShareCard` shows, and how.
public struct CardDesign: Sendable {
  /// By default the workout's own, or else one such as "Morning run".
  public var title: String?
  /// Written under the title, before the date. With nil there is none; it is never looked up.
  public var place: String?
  /// Whether the day on which the workout began is written under the title, if it is known.
  public var showsDate: Bool = true
  /// The first is set large. By default, up to four that suit the workout.
  public var statistics: [Statistic]?
  /// By default the first of `CardGraph.allCases` that the workout can fill. A flat route is drawn in 2D.
  public var graph: CardGraph?
  /// A distance in metres, for a bar that shows how much of it was done.
  public var goal: Double?
  /// Over a backdrop that fills the card, the text is white whatever this says.
  public var palette: CardPalette = .dark
  /// Of the title, the statistics and the watermark.
  public var alignment: TextAlignment = .leading
  /// For the statistics, the graph and the goal's label.
  public var units: UnitSystem = .metric
  /// The metres hidden at each end of the route.
  public var privacy: Double = 200
  /// With nil, the card has the palette's background.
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

  /// The route in space, with its climbs exaggerated, as `Route3D` draws it.
  public static let route3D: CardGraph = CardGraph(name: "route-3d")
  /// The route from above, with north up.
  public static let route: CardGraph = CardGraph(name: "route")
  /// Heart rate over time, with the highest marked.
  public static let heartRate: CardGraph = CardGraph(name: "heart-rate")
  /// A bar for the speed of each kilometre or mile, or of each few if there are over 44.
  public static let splits: CardGraph = CardGraph(name: "splits")
  /// Elevation over distance, with the highest point marked.
  public static let elevation: CardGraph = CardGraph(name: "elevation")
  /// The backdrop alone, or else an emblem of the sport.
  public static let empty: CardGraph = CardGraph(name: "none")

  /// In the order in which they are tried when a design names none.
  public static let allCases: [CardGraph] = [.route3D, .route, .heartRate, .splits, .elevation, .empty]
}

/// The shape of an exported card. More may be added.
public struct CardAspect: Hashable, Sendable, CaseIterable {
  /// In lower case, as `brio share --aspect` takes it.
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
