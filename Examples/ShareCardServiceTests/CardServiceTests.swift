import Brio
import ShareCardService
import Testing

private let run = Data(
  """
  <gpx version="1.1"><trk><trkseg>
    <trkpt lat="47.00" lon="8.00"><time>2025-06-01T07:00:00Z</time></trkpt>
    <trkpt lat="47.01" lon="8.00"><time>2025-06-01T07:06:00Z</time></trkpt>
    <trkpt lat="47.01" lon="8.02"><time>2025-06-01T07:14:00Z</time></trkpt>
  </trkseg></trk></gpx>
  """.utf8)

@Test func workoutBecomesASquareCard() async throws {
  let response = try await CardService().respond(to: run, title: "Lakeside")
  let card = try Photo(data: response.body)
  #expect(response.status == 200)
  #expect(card.width == 1080 && card.height == 1080)
}

@Test func badUploadsAreTheClientsFault() async throws {
  #expect(try await CardService().respond(to: Data("Hello".utf8)).status == 400)
  #expect(try await CardService(largestUpload: 100).respond(to: run).status == 413)
}
