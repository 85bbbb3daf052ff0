import BrioActivity
import Foundation

/// On a sphere of radius 6,371,008.8 m.
let metresPerDegree = 6_371_008.8 * Double.pi / 180

func workout(_ text: String) throws -> Workout { try Workout(data: Data(text.utf8), name: "w") }

func gpx(_ segments: [String]..., head: String = "") -> String {
  "<gpx><trk>\(head)" + segments.map { "<trkseg>\n\($0.joined(separator: "\n"))</trkseg>" }.joined() + "</trk></gpx>"
}

/// A point on the meridian at 10 degrees east.
func point(north metres: Double, at seconds: Int? = nil, elevation: Double? = nil) -> String {
  let time = seconds.map { "<time>\(Date(timeIntervalSince1970: 1_700_000_000 + Double($0)).ISO8601Format())</time>" }
  let height = elevation.map { "<ele>\($0)</ele>" }
  return "<trkpt lat='\(metres / metresPerDegree)' lon='10'>\(height ?? "")\(time ?? "")</trkpt>"
}

func isClose(_ value: Double?, _ expected: Double, within tolerance: Double = 0.001) -> Bool {
  value.map { abs($0 - expected) <= tolerance } ?? false
}
