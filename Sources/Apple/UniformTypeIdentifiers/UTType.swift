@_exported import Foundation

/// A kind of file, known by its extensions. Only common kinds of media and text have names.
public struct UTType: Hashable, Sendable {
  public enum TagClass: Sendable {
    case filenameExtension
  }

  private let extensions: [String]
  public let identifier: String

  private init(_ identifier: String, extensions: String...) {
    (self.identifier, self.extensions) = (identifier, extensions)
  }

  public init?(filenameExtension ending: String) {
    let known: [UTType] = [.aiff, .wav, .mp3, .mpeg4Audio, .mpeg4Movie, .png, .jpeg, .gif, .pdf, .json, .plainText]
    self = known.first { $0.extensions.contains(ending.lowercased()) } ?? UTType("dyn." + ending, extensions: ending)
  }

  public var tags: [TagClass: [String]] { extensions.isEmpty ? [:] : [.filenameExtension: extensions] }
  public var preferredFilenameExtension: String? { extensions.first }

  public static let data: UTType = .init("public.data")
  public static let url: UTType = .init("public.url")
  public static let text: UTType = .init("public.text")
  public static let image: UTType = .init("public.image")
  public static let audio: UTType = .init("public.audio")
  public static let movie: UTType = .init("public.movie")
  public static let aiff: UTType = .init("public.aiff-audio", extensions: "aiff", "aif")
  public static let wav: UTType = .init("com.microsoft.waveform-audio", extensions: "wav", "wave")
  public static let mp3: UTType = .init("public.mp3", extensions: "mp3")
  public static let mpeg4Audio: UTType = .init("public.mpeg-4-audio", extensions: "mp4", "mpg4")
  public static let mpeg4Movie: UTType = .init("public.mpeg-4", extensions: "mp4", "mpg4")
  public static let png: UTType = .init("public.png", extensions: "png")
  public static let jpeg: UTType = .init("public.jpeg", extensions: "jpeg", "jpg")
  public static let gif: UTType = .init("com.compuserve.gif", extensions: "gif")
  public static let pdf: UTType = .init("com.adobe.pdf", extensions: "pdf")
  public static let json: UTType = .init("public.json", extensions: "json")
  public static let plainText: UTType = .init("public.plain-text", extensions: "txt")
}
