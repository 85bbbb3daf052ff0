/// What fills the middle of a card. More may be added.
public struct CardGraph: Hashable, Sendable, CaseIterable {
  /// In lower case with hyphens, such as `route-3d`.
  public let name: String

  /// The route in space, with its climbs exaggerated, as `Route3D` draws it.
  public static let route3D: CardGraph = .init(name: "route-3d")
  /// The route from above, with north up.
  public static let route: CardGraph = .init(name: "route")
  /// Heart rate over time, with the highest marked.
  public static let heartRate: CardGraph = .init(name: "heart-rate")
  /// A bar for the speed of each kilometre or mile, or of each few if there are over 44.
  public static let splits: CardGraph = .init(name: "splits")
  /// Elevation over distance, with the highest point marked.
  public static let elevation: CardGraph = .init(name: "elevation")
  /// The backdrop alone, or else an emblem of the sport.
  public static let empty: CardGraph = .init(name: "none")

  /// In the order in which they are tried when a design names none.
  public static let allCases: [CardGraph] = [.route3D, .route, .heartRate, .splits, .elevation, .empty]
}
