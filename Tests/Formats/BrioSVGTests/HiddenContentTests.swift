import Brio
import Fixtures
import Testing

/// Green, with a red left half that the drawing hides.
private func photo(in folder: Folder) throws -> String {
  try folder.run("convert -size 100x100 xc:lime -fill red -draw", "rectangle 0,0 49,99", "PNG24:photo.png")
  return "data:image/png;base64," + (try Data(contentsOf: folder["photo.png"])).base64EncodedString()
}

/// The red levels of all the images in a file, whatever their alpha.
private func reds(in file: Data, format: MediaFormat, folder: Folder) throws -> [UInt8] {
  if format == .pdf {
    try file.write(to: folder["page.pdf"])
    try folder.run("pdfimages -png page.pdf found")
  } else {
    for (index, match) in String(decoding: file, as: UTF8.self).matches(of: #/base64,([^"]+)/#).enumerated() {
      try Data(base64Encoded: String(match.1))?.write(to: folder["found-\(index).png"])
    }
  }
  return try folder.names.filter { $0.hasPrefix("found") }.flatMap {
    try folder.run("convert \($0) -alpha off -depth 8 rgb:-").enumerated().filter { $0.0 % 3 == 0 }.map(\.1)
  }
}

@Test(
  arguments: [
    #"<image href="@" x="-60" width="100" height="100"/>"#,
    #"<clipPath id="c"><circle cx="78" cy="50" r="20"/></clipPath><image href="@" clip-path="url(#c)"/>"#,
    #"<mask id="m"><rect x="60" width="40" height="99" fill="white"/></mask><image href="@" mask="url(#m)"/>"#,
    #"<image href="@"/><rect width="60" height="100"/>"#,
  ], [MediaFormat.svg, .pdf])
func pixelsThatThePictureHidesAreNotInTheFile(body: String, format: MediaFormat) async throws {
  let folder = try Folder()
  let file = try await document(body.replacing("@", with: photo(in: folder))).encoded(as: format)
  let levels = try reds(in: file, format: format, folder: folder)
  #expect(!levels.isEmpty && levels.allSatisfy { $0 < 8 })
}

@Test(arguments: [
  #"<path d="M10 10h7.125v9z"/><rect width="50" height="50" fill="red"/>"#,
  #"<path d="M10 10h7.125v9z"/><path fill="none" stroke="red" stroke-width="2" d="M0 0"#
    + String(repeating: "h40v1h-40v1", count: 20) + #""/>"#,
  #"<path d="M50 50L200 5h5v5h7.125v9h50v5h50L50 60z"/>"#,
  #"<path d="M10 10h7.125v9z" opacity="0.001"/><circle cx="70" cy="70" r="5"/>"#,
])
func shapesThatThePictureHidesAreNotInTheFile(body: String) async throws {
  let text = String(decoding: try await document(body).encoded(as: .svg), as: UTF8.self)
  #expect(text.contains("<path") && !text.contains("7.125"))
}
