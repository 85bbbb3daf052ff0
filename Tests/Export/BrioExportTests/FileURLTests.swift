import Brio
import Fixtures
import Testing

@Test func urlWithABaseLeadsToItsOwnFile() throws {
  let folder = try Folder()
  try folder.add("taps.txt", "1.5 tap 1 1")
  let base = URL(filePath: folder.url.path, directoryHint: .isDirectory)
  #expect(try Script(contentsOf: URL(filePath: "taps.txt", relativeTo: base)).duration == 1.5)
  let remote = try #require(URL(string: "https://example.com" + folder["taps.txt"].path))
  #expect(throws: BrioError.self) { try Script(contentsOf: remote) }
}
