import BrioFiles
import BrioMedia
import Fixtures
import Foundation
import Testing

struct StagedFilesTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  func commit(_ files: StagedFiles) throws {
    defer { files.discard() }
    for index in 0..<files.count {
      try OutputFile.create(path: files.temporaryPath(at: index), contents: Array("new".utf8))
    }
    try files.commit()
  }

  @Test func failedSequencePutsOlderFilesBack() throws {
    try folder.add("0", "old")
    try FileManager.default.createDirectory(at: folder["2"], withIntermediateDirectories: false)
    let files = try StagedFiles(count: 4) { folder["\($0)"].path }
    #expect(throws: BrioError.self) { try commit(files) }
    #expect(folder.names == ["0", "2"])
    #expect(try folder.text(of: "0") == "old")
  }

  @Test func replacingKeepsLinksAndPermissions() throws {
    let target = try folder.add("target", "old")
    chmod(target.path, 0o640)
    symlink("target", folder["link"].path)
    try commit(StagedFiles(path: folder["link"].path))
    #expect(folder.names == ["link", "target"])
    #expect(try folder.text(of: "target") == "new")
    #expect(try FileManager.default.attributesOfItem(atPath: target.path)[.posixPermissions] as? Int == 0o640)
  }

  @Test func specialFileIsNeverReplaced() {
    mkfifo(folder["pipe"].path, 0o600)
    #expect(throws: BrioError.self) { try StagedFiles(path: folder["pipe"].path) }
  }
}
