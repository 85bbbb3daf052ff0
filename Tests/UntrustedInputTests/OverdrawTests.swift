import Brio
import Testing

/// Each copy has its number in place of `@`, since equal ones are drawn only once.
private func drawing(_ element: String, times: Int) throws -> SVGDocument {
  let filter = #"<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="4"/></filter>"#
  let text = #"<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="1000">"#
  return try SVGDocument(
    data: Data((text + filter + (0..<times).map { element.replacing("@", with: "\($0)") }.joined() + "</svg>").utf8))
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
  (#"<rect x="0.@1" width="1000" height="1000" filter="url(#f)"/>"#, 300),
  (#"<rect width="1000" height="1000" style="mix-blend-mode:multiply"/>"#, 15_000),
])
func filtersAndCoatsPastTheDefaultAreRefused(element: String, times: Int) async throws {
  #expect(try await isRefused(drawing(element, times: times)))
}

/// By GNU time, a pixel takes 49 ns to displace, so 210 passes over a million would take over the promised 10 s.
@Test func displacementThatWouldTakeOverTenSecondsIsRefused() async throws {
  let passes = String(repeating: #"<feDisplacementMap in2="SourceGraphic" scale="9"/>"#, count: 210)
  let sheet = #"<filter id="g">\#(passes)</filter><rect width="1000" height="1000" filter="url(#g)"/>"#
  #expect(try await isRefused(drawing(sheet, times: 1)))
}

/// By GNU time, a pixel of eight octaves takes 420 ns, so 24 million would take over the promised 10 s.
@Test func noiseThatWouldTakeOverTenSecondsIsRefused() async throws {
  let layers = (0..<24).map { #"<feTurbulence baseFrequency="0.1" numOctaves="8" seed="\#($0)" result="r\#($0)"/>"# }
  let merge = (0..<24).map { #"<feMergeNode in="r\#($0)"/>"# }.joined()
  let filter = #"<filter id="g">\#(layers.joined())<feMerge>\#(merge)</feMerge></filter>"#
  #expect(try await isRefused(drawing(filter + #"<rect width="1000" height="1000" filter="url(#g)"/>"#, times: 1)))
}
