import CScene
import Foundation

/// What is compiled for a scene: copies of the user's files, one of them with a function that makes the root view, and
/// the stand-ins. The function shares the root's file because the root may be private.
struct SceneProgram {
  static let entryName: String = "brio_make_root_view"

  private(set) var texts: [String]

  init(_ files: [SourceFile], rootView: String?, assetSymbols: String) throws {
    let codes: [String] = files.map(\.code)
    texts = files.map(\.text)
    let root: (file: Int, expression: String)
    if let rootView {
      root = (0, "#sourceLocation(file: \"--view\", line: 1)\n\(rootView)\n#sourceLocation()")
    } else if let app: (Int, String) = codes.lazy.map(Self.app).firstPresent() {
      root = app
    } else if let (file, preview) = codes.lazy.map(Self.preview).firstPresent() {
      root = (file, preview.expression)
      if let offset: Int = preview.macroOffset { texts[file] = Self.choosingPreview(at: offset, in: texts[file]) }
    } else {
      throw SceneError(
        "\(files[0].path): There is no @main App, #Preview or PreviewProvider to show; add one, or name a view with "
          + "--view 'ContentView()'.")
    }
    texts = zip(files, texts).map {
      "#sourceLocation(file: \($0.path.debugDescription), line: 1)\n\(Self.asOnPhone($1))\n"
    }
    texts[root.file] += Self.entry(showing: root.expression)
    texts.append(Self.standIns(besides: codes))
    if !assetSymbols.isEmpty { texts.append("import SwiftUI\n" + assetSymbols) }
  }

  private static func app(in code: String) -> String? {
    code.firstMatch(of: #/@main\s[^{}]*?(?:struct|class)\s+(\w+)\s*:[^{]*App/#).map { "Brio.AppWindow(\($0.1)())" }
  }

  private static func preview(in code: String) -> (expression: String, macroOffset: Int?)? {
    let pattern: Regex<(Substring, Substring?)> =
      #/#Preview\s*[({]|(?:struct|class|enum|extension)\s+([\w.]+)\s*:[^{]*PreviewProvider/#
    guard let match: Regex<(Substring, Substring?)>.Match = code.firstMatch(of: pattern) else { return nil }
    if let provider: Substring = match.1 {
      return (
        (enclosingTypes(at: match.range.lowerBound, in: code) + [provider, "previews"]).joined(separator: "."), nil
      )
    }
    return ("brioChosenPreview()", code.utf8.distance(from: code.startIndex, to: match.range.lowerBound))
  }

  /// Outermost first.
  private static func enclosingTypes(at place: String.Index, in code: String) -> [Substring] {
    var open: [Substring?] = []
    for match in code[..<place].matches(of: #/(?:struct|class|enum|extension)\s+([\w.]+)[^{}]*\{|[{}]/#) {
      if match.0 == "}" { _ = open.popLast() } else { open.append(match.1) }
    }
    return open.compactMap { $0 }
  }

  /// Swaps `#Preview` for a macro that declares a view. The names are equally long, so columns stay true.
  private static func choosingPreview(at offset: Int, in text: String) -> String {
    var bytes: [UInt8] = Array(text.utf8)
    bytes.replaceSubrange(offset..<offset + "#Preview".utf8.count, with: "#_Chosen".utf8)
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Takes the iOS side of each `#if`, unless the file knows of Linux.
  private static func asOnPhone(_ text: String) -> String {
    guard text.contains("os(iOS)"), !text.contains("os(Linux)") else { return text }
    return text.replacing(#/(?m)^\h*#(?:if|elseif)\h.*/#) { $0.output.replacing("os(iOS)", with: "os(Linux)") }
  }

  /// The disfavoured function also keeps an error in a preview from causing a second one, in this code.
  private static func entry(showing expression: String) -> String {
    """
    import SwiftUI
    @freestanding(declaration, names: named(brioChosenPreview))
    macro _Chosen(
      _ name: String? = nil, traits: Brio.PreviewTrait..., @Brio.ViewBuilder body: @escaping @MainActor () -> any Brio.View
    ) = #externalMacro(module: "BrioMacros", type: "ChosenPreviewMacro")
    @_disfavoredOverload func brioChosenPreview() -> Brio.EmptyView {
    Swift.fatalError("The first #Preview is in an #if that is not taken; name a view with --view.")
    }
    @MainActor @_cdecl("\(entryName)") public func \(entryName)(_ result: UnsafeMutableRawPointer) {
    let root: some Brio.View = Brio.Group {
    \(expression)
    }
    result.assumingMemoryBound(to: Brio.AnyView?.self).pointee = Brio.AnyView(root)
    }

    """
  }

  /// A scene may have a `Timer` of its own.
  private static func standIns(besides codes: [String]) -> String {
    let text: String = String(cString: brio_stand_ins())
    let ownTimer: Regex<Substring> = #/(?m)^(?:\w+ )*(?:struct|class|enum|actor|typealias) Timer\W/#
    guard codes.contains(where: { $0.contains(" Timer") && $0.contains(ownTimer) }) else { return text }
    return text.replacing("public typealias Timer = StageTimer", with: "")
  }
}

extension Sequence {
  /// The first element that is not nil, and its position.
  fileprivate func firstPresent<Wrapped>() -> (Int, Wrapped)? where Element == Wrapped? {
    enumerated().lazy.compactMap { offset, element in element.map { (offset, $0) } }.first { _ in true }
  }
}
