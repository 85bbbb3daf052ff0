import Brio
import Fixtures
import Testing

/// Each template, once set, must look like a file that was written with the value.
@Suite struct TemplateTests {
  static let lines =
    #"<text id="t" x="5"><tspan y="9"/><tspan x="5" y="30" fill="red">A</tspan><tspan x="9" y="60">B</tspan></text>"#

  @Test(arguments: [
    (
      #"<g id="t"><circle r="30" fill="red"/><path d="M50 50H90V90" fill="none"/></g>"#, "t.fill", "blue",
      #"<circle r="30" fill="blue"/>"#
    ),
    (lines, "t.text", "One", #"<text x="5" y="30" fill="red">One</text>"#),
    (lines, "t.text", "1\r\n2\n3", #"<text x="5" y="30" fill="red">1</text><text x="9" y="60">2 3</text>"#),
    (lines, "t.x", "25", #"<text x="25" y="30" fill="red">A</text><text x="29" y="60">B</text>"#),
    (#"<g id="t"><text y="30">A</text></g>"#, "t.text", "Hi", #"<text y="30">Hi</text>"#),
    (
      #"<linearGradient id="t"><stop/><stop offset="1" stop-color="red"/></linearGradient><rect width="99" height="99" fill="url(#t)"/>"#,
      "t.gradientTransform", "rotate(90)",
      #"<linearGradient id="t" gradientTransform="rotate(90)"><stop/><stop offset="1" stop-color="red"/></linearGradient><rect width="99" height="99" fill="url(#t)"/>"#
    ),
  ])
  func aValueReachesWhatIsInside(template: String, key: String, value: String, written: String) async throws {
    #expect(try await document(template).setting([key: value]).bitmap() == draw(written))
  }

  @Test func aPhotoIsReplacedThroughItsPattern() async throws {
    let template = try document(
      ##"<rect id="t" width="50" height="50" fill="url(#p)"/><pattern id="p" width="1" height="1"><use href="#i"/></pattern>"##
        + #"<defs><image id="i" width="50" height="50"/></defs>"#)
    let link =
      "data:image/svg+xml;base64,"
      + Data(svg(#"<rect width="100" height="100" fill="lime"/>"#).utf8).base64EncodedString()
    let filled = try template.setting(["t.href": link])
    #expect(try await filled.bitmap().levels(25, 25) == [0, 255, 0, 255])
    #expect(try await !String(decoding: filled.encoded(as: .svg), as: UTF8.self).contains("<image"))
  }

  @Test(arguments: [
    ("c.href", "a.png"), ("c.width", "5"), ("c.text", "A"), ("c.r", "-5"), ("c.visibility", "hiden"),
    ("c.font-weight", "blod"), ("c.stroke-dasharray", "abc"), ("c.stop-color", "none"), ("p.d", "banana"),
  ])
  func aMeaninglessValueIsRefused(key: String, value: String) throws {
    let template = try document(#"<circle id="c" r="9"/><path id="p" d="M0 0H9"/>"#)
    #expect(#expect(throws: BrioError.self) { try template.setting([key: value]) }?.kind == .badOption)
  }
}
