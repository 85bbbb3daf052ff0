import BrioMap
import SwiftUI

/// The colours of a `RouteMap`.
public struct RouteMapStyle: Sendable {
  /// The seconds from choosing a place until its routes are whole.
  package static let arrivalDuration: Double = drawingDelay + drawingDuration
  static let flightDuration: Double = 2
  /// The routes start while the camera is still settling.
  static let drawingDelay: Double = 1.6
  static let drawingDuration: Double = 1.7

  /// Each route is drawn on its own, so with a translucent colour the ways most often taken are the strongest.
  public var line: Color
  /// Of the dots that stand for distant places.
  public var marker: Color
  /// Shows wherever there is no tile, and through those that there are.
  public var ground: Color
  /// Tiles are faded into the ground, so that the lines stand out on any map.
  public var tileOpacity: Double

  /// The default is white routes and dots on a nearly black blue.
  public init(
    line: Color = .white.opacity(0.6), marker: Color = .white, ground: Color = .mapGround, tileOpacity: Double = 0.4
  ) {
    (self.line, self.marker, self.ground, self.tileOpacity) = (line, marker, ground, tileOpacity)
  }
}
