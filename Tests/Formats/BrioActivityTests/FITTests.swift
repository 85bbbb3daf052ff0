import BrioActivity
import Fixtures
import Foundation
import Testing

private func bytes(_ value: Int, _ size: Int, big: Bool = false) -> [UInt8] {
  let little = (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
  return big ? little.reversed() : little
}

/// With a checksum of zero, which stands for none.
private func file(_ body: [UInt8]) -> [UInt8] {
  [[12, 0x20, 0, 0], bytes(body.count, 4), Array(".FIT".utf8), body, [0, 0]].flatMap { $0 }
}

private func read(_ bytes: [UInt8]) throws -> Workout { try Workout(data: Data(bytes), name: "w") }

/// Two records of time, position, altitude and heart rate, each with a developer field, then a session of 1 km.
private func leg(sport: UInt8 = 1, time: Int = 1_000_000_000, big: Bool = false) -> [UInt8] {
  var parts: [[UInt8]] = [
    [0x60, 0, big ? 1 : 0], bytes(20, 2, big: big), [5, 253, 4, 0x86, 0, 4, 0x85, 1, 4, 0x85, 2, 2, 0x84, 3, 1, 2],
    [1, 0, 3, 0],
  ]
  parts += [[0], bytes(time, 4, big: big), bytes(1 << 29, 4, big: big), bytes(-1 << 30, 4, big: big)]
  parts += [bytes(3000, 2, big: big), [150, 9, 9, 9]]
  parts += [[0], bytes(time + 300, 4, big: big), bytes(0x7FFF_FFFF, 4, big: big), bytes(0x7FFF_FFFF, 4, big: big)]
  parts += [[0xFF, 0xFF], [0xFF, 9, 9, 9]]
  parts += [[0x41, 0, 0, 18, 0, 4, 5, 1, 0, 9, 4, 0x86, 8, 4, 0x86, 11, 2, 0x84]]
  parts += [[1, sport], bytes(100_000, 4), bytes(250_000, 4), bytes(70, 2)]
  return file(parts.flatMap { $0 })
}

@Test(arguments: [false, true])
func fitIsScaledAsItsProfileSays(big: Bool) throws {
  let run = try read(leg(big: big))
  #expect(run.segments[0].map(\.coordinate) == [Coordinate(latitude: 45, longitude: -90), nil])
  #expect(run.segments[0].map(\.elevation) == [100, nil])
  #expect(run.start?.ISO8601Format() == "2021-09-08T01:46:40Z")
  #expect(
    [run.distance, run.elapsedTime, run.movingTime, run.calories, run.averageHeartRate] == [1000, 300, 250, 70, 150])
  #expect(run.sport == .running && run.diagnostics.isEmpty && run.splits(in: .metric).isEmpty)
}

@Test func chainedFITFilesAreOneWorkout() throws {
  let both = try read(leg() + leg(sport: 2, time: 1_000_001_000, big: true))
  #expect(both.sport == .multisport && both.distance == 2000 && both.elapsedTime == 1300)
}

@Test func compressedTimestampsRollOver() throws {
  let definitions: [UInt8] = [0x40, 0, 0, 20, 0, 1, 253, 4, 0x86, 0x41, 0, 0, 20, 0, 1, 3, 1, 2]
  let compressed = [0x1B, 0x1D, 0x02, 0x05, 0x01].flatMap { (low: UInt8) -> [UInt8] in [0xA0 | low, 100] }
  let run = try read(file(definitions + [0, 0x3B, 0, 0, 0] + compressed))
  #expect(run.segments[0].map(\.time) == [0, 0, 2, 7, 10, 38])
  #expect(run.start == nil)
}

@Test func fitCutAnywhereGivesItsWholeSamplesAndAWarning() throws {
  let whole = leg()
  // A header of 12 bytes, a definition of 25, and records of 19.
  for length in 0..<56 { #expect(throws: BrioError.self) { try read(Array(whole.prefix(length))) } }
  for length in 56..<whole.count {
    let run = try read(Array(whole.prefix(length)))
    #expect(run.segments[0].count == (length < 75 ? 1 : 2))
    #expect(run.diagnostics.map { $0.message.contains("cut short") } == [true])
  }
}

@Test func aWrongChecksumIsNamed() throws {
  #expect(try read(leg().dropLast() + [1]).diagnostics.map { $0.message.contains("checksum") } == [true])
}

/// A definition and one message, whose fields are all of four bytes.
private func message(_ number: Int, _ fields: KeyValuePairs<UInt8, Int>) -> [UInt8] {
  let definition: [UInt8] = [0x40, 0, 0] + bytes(number, 2) + [UInt8(fields.count)]
  return definition + fields.flatMap { [$0.key, 4, 0x85] } + [0] + fields.flatMap { bytes($0.value, 4) }
}

/// In Bogotá: 1 km north in 200 s with a climb of 100 m, and then 100 s at rest.
private let records = (0...30).flatMap { (step: Int) in
  let gone = min(step, 20)
  return message(
    20, [253: 1_000_000_000 + 10 * step, 0: 55_000_000 + 5365 * gone, 1: -884_000_000, 2: 3000 + 25 * gone, 3: 120])
}

@Test func theDevicesOwnFiguresComeFirst() throws {
  let run = try read(file(records + message(18, [5: 1, 9: 100_000, 8: 300_000, 14: 3340, 22: 123, 16: 131, 17: 160])))
  #expect([run.movingTime, run.elevationGain, run.averageHeartRate, run.maximumHeartRate] == [300, 123, 131, 160])
  #expect(isClose(run.averageSpeed, 3.34) && run.formatted(.movingTime, in: .metric)?.label == "Time")
  let bare = try read(file(records))
  #expect(bare.movingTime == 200 && isClose(bare.elevationGain, 100) && isClose(bare.averageSpeed, 5, within: 0.01))
  #expect(isClose(try read(file(records + message(18, [22: 0]))).elevationGain, 100))
}

@Test func legsAddUp() throws {
  let legs =
    message(18, [9: 100_000, 8: 260_000, 14: 4000, 22: 10]) + message(18, [9: 300_000, 8: 300_000, 124: 12_000, 22: 5])
  let both = try read(file(legs))
  #expect(both.elevationGain == 15 && both.movingTime == 560 && isClose(both.averageSpeed, 4000 / 500))
}

@Test func poolPaceLeavesOutRests() throws {
  let lengths = [1, 1, 0, 1, 1].flatMap { message(101, [12: $0, 4: $0 == 1 ? 25_000 : 60_000]) }
  for summary in [
    message(18, [5: 5, 9: 10_000, 8: 160_000, 14: 1000]), lengths + message(18, [5: 5, 9: 10_000, 8: 160_000]),
  ] {
    #expect(try read(file(summary)).formatted(.pace, in: .metric)?.description == "1:40 /100 m")
  }
}

@Test(
  arguments: [
    (1, 0, 7200, true, 7200), (294, 0, 0, true, -18_000), (294, 0, 0, false, nil), (1, 0, 0, false, 0),
    (1, 0, nil, true, -18_000), (260, 0, nil, true, nil), (1, 58, nil, true, nil), (1, 58, 3600, true, 3600),
  ] as [(Int, Int, Int?, Bool, Int?)])
func aFITFilesZoneIsItsOwnOrItsRealPlaces(maker: Int, subSport: Int, offset: Int?, hasRoute: Bool, expected: Int?)
  throws
{
  let activity = offset.map { message(34, [253: 1_000_000_300, 5: 1_000_000_300 + $0]) } ?? []
  let summary = message(18, [6: subSport, 8: 300_000]) + activity
  let ride = try read(file(message(0, [0: 4, 1: maker]) + (hasRoute ? records : []) + summary))
  #expect(ride.timeZone?.secondsFromGMT(for: Date(timeIntervalSince1970: 1_631_065_600)) == expected)
}

@Test func aFirstRecordFromBeforeTheClockWasSetCostsNoDate() throws {
  #expect(try read(file(message(20, [253: 12]) + records)).start?.ISO8601Format() == "2021-09-08T01:46:40Z")
}

@Test func aFolderPassesOverFITFilesOfOtherKinds() throws {
  let folder = try Folder()
  try Data(file(message(0, [0: 32]))).write(to: folder["steps.fit"])
  let found = try WorkoutFolder(contentsOf: folder.url)
  #expect(found.workouts.isEmpty && found.diagnostics.isEmpty)
}
