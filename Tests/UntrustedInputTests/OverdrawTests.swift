import Brio
import Testing

private func drawing(_ element: String, times: Int) throws -> SVGDocument {
  let filter = #"<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="4"/></filter>"#
  let text = #"<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="1000">"#
  return try SVGDocument(data: Data((text + filter + String(repeating: element, count: times) + "</svg>").utf8))
}

private func isRefused(_ source: some Renderable, overdraw: Int = Limits().overdraw) async throws -> Bool {
  var options = RenderOptions()
  options.limits.overdraw = overdraw
  do {
    _ = try await source.bitmap(options: options)
    return false
  } catch let error as BrioError where error.kind == .limitExceeded && error.message.contains("Limits.overdraw") {
    return true
  }
}

@Test func flatColourCountsOnceForEachCoat() async throws {
  let coats = try drawing(#"<rect width="1000" height="1000" fill-opacity="0.1"/>"#, times: 100)
  #expect(try await isRefused(coats, overdraw: 99))
  #expect(try await !isRefused(coats, overdraw: 300))
}

@Test func patchesOfAVectorPageCountTogether() async throws {
  let sums = try drawing(#"<rect width="9" height="9" style="mix-blend-mode:plus-lighter"/>"#, times: 100)
  var options = RenderOptions()
  options.limits.overdraw = 100
  #expect(try await !isRefused(sums, overdraw: 100))
  let error = await #expect(throws: BrioError.self) { try await sums.encoded(as: .pdf, options: options) }
  #expect(error?.kind == .limitExceeded)
}

@Test func smallShapesCountForTheirOwnArea() async throws {
  #expect(try await !isRefused(drawing(#"<circle cx="9" cy="9" r="4"/>"#, times: 50_000), overdraw: 2000))
}

@Test(arguments: [
  (#"<rect width="1000" height="1000" filter="url(#f)"/>"#, 300),
  (#"<rect width="1000" height="1000" style="mix-blend-mode:multiply"/>"#, 15_000),
  (#"<path d="M0 500H1000" stroke="red" stroke-width="1000" stroke-dasharray="0.01"/>"#, 8),
])
func filtersCoatsAndDashesPastTheDefaultAreRefused(element: String, times: Int) async throws {
  #expect(try await isRefused(drawing(element, times: times)))
}
