import BrioFiles
import Testing

private func bytes(_ base64: String) throws -> [UInt8] { try DataURL.decode("data:;base64," + base64) }

/// 100,000 letters "a".
private let gzipped = """
  H4sIAAAAAAACA+3BMQEAAADCoKzrX8IaHkABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAArwaH+uIboIYBAA==
  """
/// One entry, "a.txt", with the same content.
private let zipped = """
  UEsDBBQAAAAIAAAAIQCH+uIbcwAAAKCGAQAFAAAAYS50eHTtwTEBAAAAwqCs61/CGh5AAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAK8GUEsBAhQDFAAAAAgA
  AAAhAIf64htzAAAAoIYBAAUAAAAAAAAAAAAAAIABAAAAAGEudHh0UEsFBgAAAAABAAEAMwAAAJYAAAAAAA==
  """
private let letters = [UInt8](repeating: 97, count: 100_000)

@Test(arguments: [
  ("", ""), ("Zg==", "f"), ("Zm8=", "fo"), ("Zm9v", "foo"), ("Zm9v\r\nYg", "foob"), ("Zm9vYmFy", "foobar"),
])
func base64MatchesTheVectorsOfRFC4648(encoded: String, decoded: String) throws {
  #expect(try bytes(encoded) == Array(decoded.utf8))
}

@Test(arguments: ["data:text/plain", "data:;base64,a*b", "data:"])
func malformedDataURLIsRefused(link: String) {
  #expect(throws: BrioError.self) { try DataURL.decode(link) }
}

@Test func gzipMembersAreJoined() throws {
  #expect(try Gzip.decompress(bytes(gzipped) + bytes(gzipped), name: "a", limits: Limits()) == letters + letters)
}

@Test func truncatedArchivesAreRefused() throws {
  #expect(throws: BrioError.self) { try Gzip.decompress(bytes(gzipped).dropLast(4), name: "a", limits: Limits()) }
  #expect(throws: BrioError.self) { try ZipArchive(bytes(zipped).dropLast(30), name: "a", limits: Limits()) }
}

@Test func unpackingStopsAtTheLimit() throws {
  var limits = Limits()
  limits.decompressedBytes = 150_000
  let twice = try bytes(gzipped) + bytes(gzipped)
  #expect(
    #expect(throws: BrioError.self) { try Gzip.decompress(twice, name: "a", limits: limits) }?.kind == .limitExceeded)
  let archive = try ZipArchive(bytes(zipped), name: "a", limits: limits)
  #expect(try archive.read("a.txt") == letters)
  #expect(try archive.read("b.txt") == nil)
  #expect(#expect(throws: BrioError.self) { try archive.read("a.txt") }?.kind == .limitExceeded)
}
