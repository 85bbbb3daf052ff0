import BrioFiles
import Foundation
import Testing

/// An assets folder, and beside it a folder whose name starts the same way.
private final class Sandbox {
  let root = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).path
  var assets: AssetFolder { AssetFolder(path: root + "/assets") }

  init() throws {
    for folder in ["assets", "assets-private"] {
      try FileManager.default.createDirectory(atPath: "\(root)/\(folder)", withIntermediateDirectories: true)
      try Data(folder.utf8).write(to: URL(filePath: "\(root)/\(folder)/file"))
    }
    for (link, target) in [("inside", "file"), ("outside", "../assets-private/file"), ("door", "../assets-private")] {
      try FileManager.default.createSymbolicLink(atPath: "\(root)/assets/\(link)", withDestinationPath: target)
    }
  }

  deinit { try? FileManager.default.removeItem(atPath: root) }
}

@Suite struct AssetFolderTests {
  private let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @Test(arguments: ["file", "./file", "inside"])
  func linkInsideIsRead(link: String) throws {
    #expect(try sandbox.assets.read(link, limits: Limits()) == Array("assets".utf8))
  }

  @Test func linkCannotLeave() {
    for link in ["../assets-private/file", sandbox.root + "/assets-private/file", "outside", "door/file", "file\0"] {
      let error = #expect(throws: BrioError.self) { try sandbox.assets.read(link, limits: Limits()) }
      #expect(error?.message.contains("outside") == true)
    }
  }

  @Test func oversizedFileIsRefused() {
    var limits = Limits()
    limits.fileBytes = 5
    #expect(#expect(throws: BrioError.self) { try sandbox.assets.read("file", limits: limits) }?.kind == .limitExceeded)
  }

  @Test func pipeIsRefusedWithoutWaiting() {
    #expect(mkfifo(sandbox.root + "/assets/pipe", 0o600) == 0)
    #expect(throws: BrioError.self) { try sandbox.assets.read("pipe", limits: Limits()) }
  }
}
