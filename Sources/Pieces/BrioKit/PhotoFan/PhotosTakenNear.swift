import SwiftUI

extension Photo {
  /// The photos in a folder that were taken in or near an interval, such as a workout's, from first to last.
  ///
  /// No pixels are decoded. Hidden files, subfolders, files that are not photos and photos with no capture time are
  /// passed over. It throws if the folder cannot be listed.
  ///
  /// - Parameters:
  ///   - folder: Where to look.
  ///   - interval: When they were taken.
  ///   - margin: The seconds before and after the interval that count as near.
  ///   - timeZone: That of the camera's clock, for photos that do not state theirs.
  public static func all(
    in folder: URL, takenNear interval: DateInterval, margin: TimeInterval = 1800, timeZone: TimeZone = .current
  ) throws -> [Photo] {
    let reach = margin > 0 ? margin : 0
    let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
    let dated: [(photo: Photo, date: Date)] = names.compactMap { name in
      guard ["jpg", "jpeg", "heic", "heif", "avif"].contains(where: { name.lowercased().hasSuffix("." + $0) }),
        !name.hasPrefix("."), let photo = try? Photo(contentsOf: folder.appendingPathComponent(name)),
        let date = photo.captureDate(assuming: timeZone),
        max(interval.start.timeIntervalSince(date), date.timeIntervalSince(interval.end)) <= reach
      else { return nil }
      return (photo, date)
    }
    return dated.sorted { $0.date < $1.date }.map(\.photo)
  }
}
