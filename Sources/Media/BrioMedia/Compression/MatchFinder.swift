/// Finds what repeats in rows of pixels, as matches that both deflate and lossless WebP can store.
struct MatchFinder: ~Copyable {
  struct Settings {
    let rowBytes: Int
    let pixelBytes: Int
    /// How many earlier places a search looks at.
    let tries: Int
  }

  private struct Match {
    var length: Int
    /// Zero if nothing was found.
    var distance: Int

    /// Grows with the bits that it saves.
    var worth: Int { 4 &* length &+ distance.leadingZeroBitCount }
  }

  private static var reach: Int { 1 << 15 }
  private static var longest: Int { 258 }
  /// A hash reads this far past its place.
  private static var padding: Int { 8 }

  private let settings: Settings
  /// Up to `reach` bytes that were scanned before, and then the new ones.
  private let bytes: UnsafeMutablePointer<UInt8>
  private var end: Int = 0
  private var droppedCount: Int = 0
  /// Three tables of `reach` places each: the last with a hash of four bytes, the last with a hash of eight, and for
  /// each place the one before with that hash. A place keeps only its low bits, so it is a guess to be checked.
  private let places: UnsafeMutablePointer<UInt16>

  init(for settings: Settings, batchBytes: Int) {
    self.settings = settings
    bytes = .allocate(capacity: Self.reach + batchBytes + Self.padding)
    places = .allocate(capacity: 3 * Self.reach)
    places.initialize(repeating: 0, count: 3 * Self.reach)
  }

  deinit {
    bytes.deallocate()
    places.deallocate()
  }

  /// - Parameter fill: Writes the next `byteCount` bytes.
  mutating func scan(
    byteCount: Int, into sink: inout some MatchSink & ~Copyable, fill: (UnsafeMutablePointer<UInt8>) -> Void
  ) {
    let kept = min(end, Self.reach)
    bytes.update(from: bytes + end - kept, count: kept)
    droppedCount += end - kept
    end = kept + byteCount
    fill(bytes + kept)
    (bytes + end).initialize(repeating: 0, count: Self.padding)
    var place = kept
    while place < end { place = step(from: place, into: &sink) }
  }

  /// Returns the place after what it has added.
  @inline(__always)
  private func step(from start: Int, into sink: inout some MatchSink & ~Copyable) -> Int {
    var (place, match) = (start, search(at: start, longerThan: 3, tries: settings.tries))
    guard match.distance > 0 else {
      sink.add(MatchToken(literal: bytes[place]))
      return place &+ 1
    }
    var entered = place &+ 1
    // A short match gives way to a better one that starts a byte later.
    while match.length < 16 {
      let next = search(at: place &+ 1, longerThan: match.length, tries: settings.tries / 2)
      entered &+= 1
      guard next.distance > 0, next.worth > match.worth &+ 2 else { break }
      sink.add(MatchToken(literal: bytes[place]))
      (place, match) = (place &+ 1, next)
    }
    // An edge is found only at its own pixels, though the flat area before it repeats too.
    let room = min(Self.longest &- match.length, place &- match.distance)
    var back = 0
    while back < room, bytes[place &- back &- 1] == bytes[place &- back &- 1 &- match.distance] { back &+= 1 }
    sink.add(MatchToken(length: match.length &+ sink.takeBack(atMost: back), distance: match.distance))
    var after = place &+ match.length
    while match.length == Self.longest, match.distance == settings.pixelBytes,
      commonLength(at: after, distance: match.distance) == Self.longest
    {
      sink.add(MatchToken(length: Self.longest, distance: match.distance))
      after &+= Self.longest
    }
    // Only the ends of a match can hold something new.
    while entered < after {
      if entered >= place &+ 4 { entered = max(entered, after &- 16) }
      enter(entered)
      entered &+= 1
    }
    return after
  }

  @inline(__always)
  private func search(at place: Int, longerThan length: Int, tries: Int) -> Match {
    var best = Match(length: length, distance: 0)
    let (farthest, limit) = (min(place, Self.reach), min(end &- place, Self.longest))
    @inline(__always) func consider(_ distance: Int) {
      let last = place &+ best.length &- 3
      guard best.length < limit, distance > 0, distance <= farthest,
        load(last, as: UInt32.self) == load(last &- distance, as: UInt32.self)
      else { return }
      let match = Match(length: commonLength(at: place, distance: distance), distance: distance)
      if match.length > best.length, best.distance == 0 || match.worth >= best.worth { best = match }
    }
    var (short, long) = enter(place)
    consider(settings.pixelBytes)
    consider(short)
    var remaining = tries
    while remaining > 0, long <= farthest, best.length < limit {
      consider(long)
      let next = distance(from: place, to: places[linkIndex(of: place &- long)])
      guard next > long else { break }
      (long, remaining) = (next, remaining &- 1)
    }
    consider(settings.rowBytes)
    return best
  }

  /// Returns the distances to the last places with the same hashes.
  @inline(__always) @discardableResult
  private func enter(_ place: Int) -> (short: Int, long: Int) {
    let word = load(place, as: UInt64.self)
    @inline(__always) func hash(_ word: UInt64) -> Int { Int((word &* 0x9E37_79B1_85EB_CA87) >> 49) }
    let (short, long) = (places + hash(word &<< 32), places + Self.reach + hash(word))
    let distances = (distance(from: place, to: short.pointee), distance(from: place, to: long.pointee))
    places[linkIndex(of: place)] = long.pointee
    (short.pointee, long.pointee) = (stamp(place), stamp(place))
    return distances
  }

  @inline(__always)
  private func commonLength(at place: Int, distance: Int) -> Int {
    let limit = min(end &- place, Self.longest)
    var length = 0
    while length < limit {
      let difference = load(place &+ length, as: UInt64.self) ^ load(place &+ length &- distance, as: UInt64.self)
      if difference != 0 { return min(length &+ difference.trailingZeroBitCount >> 3, limit) }
      length &+= 8
    }
    return limit
  }

  private func load<Word: BitwiseCopyable>(_ place: Int, as _: Word.Type) -> Word {
    UnsafeRawPointer(bytes + place).loadUnaligned(as: Word.self)
  }

  private func stamp(_ place: Int) -> UInt16 { UInt16(truncatingIfNeeded: place &+ droppedCount) }
  private func distance(from place: Int, to earlier: UInt16) -> Int { Int(stamp(place) &- earlier) }
  private func linkIndex(of place: Int) -> Int { 2 &* Self.reach &+ Int(stamp(place)) % Self.reach }
}
