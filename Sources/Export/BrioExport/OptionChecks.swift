import BrioFiles
import BrioMedia

/// Throws `badOption` unless the condition holds.
package func require(_ condition: Bool, _ message: @autoclosure () -> String) throws {
  guard condition else { throw BrioError(.badOption, message()) }
}

extension MediaFormat {
  package func check(width: Int, height: Int, quality: Int?) throws {
    guard max(width, height) <= maximumSide else {
      throw BrioError(.limitExceeded, "\(self) holds at most \(maximumSide) pixels a side; choose a smaller size.")
    }
    guard let quality else { return }
    try require(defaultQuality != nil, "\(self) is lossless and has no quality to set.")
    try require((0...100).contains(quality), "The quality must be from 0 to 100.")
  }

  package func quality(_ chosen: Int?) -> Int { chosen ?? defaultQuality ?? 100 }
}
