import Brio
import BrioKit
import BrioMap
import Foundation

/// What the options say about a map, before any file is read.
struct MapSettings: Sendable {
  var isWanted: Bool = false
  var tiles: String? = nil
  var attribution: String? = nil
  var tileZoom: Int = 19
  var tileOpacity: Double = RouteMapStyle().tileOpacity
}

extension Option {
  /// What only a map of workouts takes.
  static let map: [Option] = [
    Option(name: "map", help: "Tour the places of many workouts, from files and folders") { settings, _ in
      settings.map.isWanted = true
    },
    Option(name: "tiles", valueName: "SOURCE", help: "A z/x/y folder, an MBTiles file or a URL with {z}, {x} and {y}") {
      _ = try Value.path($1)
      $0.map.tiles = $1
    },
    Option(name: "attribution", valueName: "TEXT", help: "The credit for the tiles (default: the source's own)") {
      $0.map.attribution = $1
    },
    Option(name: "tile-zoom", valueName: "N", help: "The finest zoom that a tile server has (default: 19)") {
      $0.map.tileZoom = try Value.integer($1)
    },
    Option(name: "tile-opacity", valueName: "K", help: "How strongly the tiles show, from 0 to 1 (default: 0.4)") {
      $0.map.tileOpacity = try Value.number($1, in: 0...1, called: "a number from 0 to 1")
    },
  ]
}

extension Settings {
  /// The tour of all the workouts in the inputs.
  func loadTour() throws -> Stage {
    let tiles: MapTiles? = try loadTiles()
    var (workouts, diagnostics): ([Workout], [Diagnostic]) = ([], [])
    for input in inputs.map(URL.init(argument:)) {
      if input.isFolder {
        let folder: WorkoutFolder = try WorkoutFolder(contentsOf: input, limits: limits)
        workouts += folder.workouts
        diagnostics += folder.diagnostics
      } else {
        workouts.append(try Workout(contentsOf: input, limits: limits))
        diagnostics += workouts.last?.diagnostics ?? []
      }
    }
    let design: CardDesign = card.design
    let tour: RouteTour = RouteTour(
      workouts, title: design.title, palette: design.palette, units: design.units, hidingEnds: design.privacy,
      tiles: tiles, tileOpacity: map.tileOpacity)
    guard !tour.places.isEmpty else {
      for diagnostic in diagnostics + tour.diagnostics { warn(diagnostic) }
      throw EmptyMap(hasWorkouts: !workouts.isEmpty)
    }
    return wantsStill
      ? tour.still(card.aspect, settings: stage, diagnostics: diagnostics)
      : tour.video(card.aspect, settings: stage, diagnostics: diagnostics)
  }

  private func loadTiles() throws -> MapTiles? {
    if givenOptions.contains("tile-zoom"), map.tiles?.contains("://") != true {
      throw UsageError("--tile-zoom is for a tile server; add --tiles URL.")
    }
    guard let source: String = map.tiles else {
      guard let name: String = ["attribution", "tile-opacity"].first(where: givenOptions.contains) else { return nil }
      throw UsageError("--\(name) is for tiles; add --tiles SOURCE.")
    }
    return source.contains("://")
      ? try MapTiles(urlTemplate: source, attribution: map.attribution, maximumZoom: map.tileZoom)
      : try MapTiles(contentsOf: URL(argument: source), attribution: map.attribution)
  }
}

private struct EmptyMap: Error, CustomStringConvertible {
  let hasWorkouts: Bool

  var description: String {
    hasWorkouts
      ? "No workout has a route that can be shown, so there is no map to draw."
      : "No workouts were found; give GPX, TCX or FIT files, or folders of them."
  }
}
