import BrioTesting
import SwiftUI
import Testing

/// `make references` shows what a change does to the pictures, and `make references ACCEPT=1` stores the new ones.
/// Look at each before you accept it: a picture says only that nothing has changed, not that it is right.
@MainActor
@Suite(.serialized, Review())
struct ReferenceTests {
  @Test(arguments: Reference.all)
  func looksLikeItsPicture(reference: Reference) async throws {
    let content = try reference.content()
    let stage = try await TestStage(size: Reference.size) { content }
    try await stage.advance(to: reference.time)
    #expect(stage.diagnostics.isEmpty, "\(stage.diagnostics)")
    try Review.compare(stage, with: reference)
  }

  @Test func eachPictureHasOneSceneAndShowsSomething() throws {
    let scenes = Dictionary(grouping: Reference.all, by: \.path)
    for (path, namesakes) in scenes where namesakes.count > 1 { Issue.record("Several scenes are named \(path).") }
    for kind in Reference.Kind.allCases {
      #expect(Reference.all.contains { $0.kind == kind }, "There are no \(kind) scenes.")
      for file in Review.pictures(of: kind).files {
        if file.pathExtension == "png", scenes["\(kind)/\(file.stem)"] != nil {
          let picture = try ImageDecoder.decode(InputFile.read(path: file.path, limits: Limits()), limits: Limits())
          let isBlank = picture.withPixels { Set($0).count == 1 }
          #expect(!isBlank, "\(file.path) is all of one colour.")
        } else if Review.isAccepting {
          try FileManager.default.removeItem(at: file)
        } else {
          Issue.record("\(file.path) has no scene. 'make references ACCEPT=1' deletes it.")
        }
      }
    }
  }
}

extension Reference: CustomTestStringConvertible {
  var testDescription: String { path }
}
