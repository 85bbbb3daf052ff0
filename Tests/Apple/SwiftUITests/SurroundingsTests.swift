import BrioTesting
import Fixtures
import SwiftUI
import Testing

@MainActor
struct SurroundingsTests {
  private static let catalog = """
    {"sourceLanguage": "en", "strings": {
      "Hello, %@ and %@": {"localizations": {"de": {"stringUnit": {"value": "%2$@ und **%1$@**, hallo"}}}},
      "%lld files": {"localizations": {
        "en": {"variations": {"plural": {
          "one": {"stringUnit": {"value": "%lld file"}}, "other": {"stringUnit": {"value": "%lld files"}}}}},
        "ru": {"variations": {"plural": {"one": {"stringUnit": {"value": "%lld файл"}},
          "few": {"stringUnit": {"value": "%lld файла"}}, "many": {"stringUnit": {"value": "%lld файлов"}}}}}}},
      "%@ has %lld": {"localizations": {"de": {"stringUnit": {"value": "%@ hat %#@cats@"}, "substitutions": {
        "cats": {"argNum": 2, "variations": {"plural": {
          "one": {"stringUnit": {"value": "eine Katze"}}, "other": {"stringUnit": {"value": "%arg Katzen"}}}}}}}}}}}
    """

  private func stage(_ locale: String, files: [String: String] = [:], @ViewBuilder content: @MainActor () -> some View)
    async throws -> (texts: [String], warnings: [String])
  {
    let folder = try Folder()
    defer { withExtendedLifetime(folder) {} }
    for (name, text) in files {
      try FileManager.default.createDirectory(
        at: folder[name].deletingLastPathComponent(), withIntermediateDirectories: true)
      try folder.add(name, text)
    }
    var settings = StageSettings(assets: folder.url)
    settings.locale = Locale(identifier: locale)
    settings.timeZone = try #require(TimeZone(secondsFromGMT: 3600))
    let stage = try await TestStage(settings: settings, content: content)
    return (stage.texts, stage.diagnostics.map(\.description))
  }

  @Test func catalogueGivesOrderPluralsAndSubstitutions() async throws {
    let shown = try await stage("de_DE", files: ["App/Localizable.xcstrings": Self.catalog]) {
      Text("Hello, \("*A*") and \("B")")
      Text("\("Ada") has \(1200)")
      Text(String(localized: "\("Ada") has \(1)"))
      Text(LocalizedStringResource("\(1) files"))
      ForEach([21, 3, 11], id: \.self) { Text("\($0) files") }.environment(\.locale, Locale(identifier: "ru"))
    }
    #expect(
      shown.texts == [
        "B und *A*, hallo", "Ada hat 1.200 Katzen", "Ada hat eine Katze", "1 file", "21 файл", "3 файла", "11 файлов",
      ])
  }

  @Test func stringsFilesAreReadAndADamagedOneIsNamed() async throws {
    let plurals = """
      <plist version="1.0"><dict><key>%lld days</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@n@</string>
      <key>n</key><dict><key>one</key><string>%lld jour</string><key>other</key><string>%lld jours</string></dict>
      </dict></dict></plist>
      """
    let files = [
      "fr.lproj/Localizable.strings": #"/* A button */ "Save" = "\"\U00C9crire\""; // ends"#,
      "fr.lproj/Localizable.stringsdict": plurals, "fr.lproj/Other.strings": "\n\"Save\" = \"x\"",
    ]
    let shown = try await stage("fr_CA", files: files) {
      Text("Save")
      Text(verbatim: "Save")
      Text("\(0) days")
      Text("Save", tableName: "Other")
    }
    #expect(shown.texts == ["\"Écrire\"", "Save", "0 jour", "Save"])
    #expect(
      shown.warnings.count == 1 && shown.warnings[0].contains("Other.strings") && shown.warnings[0].contains("line 2"))
  }

  @Test func numbersAndDatesFollowTheLocaleAndZone() async throws {
    let shown = try await stage("de_DE") {
      Text(1234.5, format: .number)
      Text("\(1234.5, specifier: "%.2f")")
      Text(Date(timeIntervalSinceReferenceDate: 0), style: .date)
      Text(Date(timeIntervalSinceReferenceDate: 43_200), style: .time)
    }
    #expect(shown.texts == ["1.234,5", "1.234,50", "1. Januar 2001", "13:00"])
  }

  @Test func asyncImageIsItsPlaceholderUnlessTheAssetsHoldIt() async throws {
    let files = ["cat.svg": #"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>"#]
    let shown = try await stage("en_US", files: files) {
      ForEach(["cat.jpg", "dog.jpg"], id: \.self) { name in
        AsyncImage(url: URL(string: "https://example.com/" + name)) { _ in
          Text("there")
        } placeholder: {
          Text("waiting")
        }
      }
    }
    #expect(shown.texts == ["there", "waiting"] && shown.warnings.isEmpty)
  }

  @Test func defaultsAndAppStorageAreOneStore() async throws {
    enum Theme: String { case day, night }
    struct Settings: View {
      @AppStorage("theme") private var theme = Theme.day
      @AppStorage("count") private var count = 0
      var body: some View {
        Text(verbatim: "\(theme) \(count)")
        Button("Write", systemImage: "plus") { StageDefaults.standard.set("night", forKey: "theme") }
          .labelStyle(.iconOnly)
        Button("Count") {
          count += 2
          count += StageDefaults.standard.integer(forKey: "count")
        }
      }
    }
    let stage = try await TestStage { Settings() }
    try await stage.play(Script("0.1 tap \"Write\"\n0.6 tap \"Count\" # a comment\n0.7 tap \"Cuont\""))
    #expect(stage.texts.first == "night 4")
    #expect(stage.diagnostics.count == 1 && stage.diagnostics[0].description.contains("Did you mean \"Count\"?"))
    #expect(try await TestStage { Settings() }.texts.first == "day 0")
  }

  @Test func bodyThatReadsAndWritesTheDefaultsRunsOnce() async throws {
    struct Counter: View {
      var body: some View {
        let count = StageDefaults.standard.integer(forKey: "count") + 1
        StageDefaults.standard.set(count, forKey: "count")
        return Text(verbatim: "\(count)")
      }
    }
    #expect(try await TestStage { Counter() }.texts == ["1"])
  }

  @Test func notificationsArePublishedUntilCancelled() {
    let (center, name) = (NotificationCenter(), Notification.Name("ping"))
    var count = 0
    let subscription = center.publisher(for: name).sink { _ in count += 1 }
    center.post(name: name, object: nil)
    center.post(name: UIApplication.willTerminateNotification, object: nil)
    subscription.cancel()
    center.post(name: name, object: nil)
    #expect(count == 1)
  }

  @Test func resigningTheFirstResponderEndsEditing() async throws {
    struct Editor: View {
      @FocusState private var isFocused: Bool
      var body: some View {
        TextField("Name", text: .constant("")).focused($isFocused).accessibilityIdentifier("field")
        Button(isFocused ? "Done" : "Idle") {
          UIApplication.shared.sendAction(Selector("UIResponder.resignFirstResponder"), to: nil, from: nil, for: nil)
        }
      }
    }
    let stage = try await TestStage { Editor() }
    try await stage.tap("field")
    try await stage.tap("Done")
    #expect(stage.shows("Idle"))
  }
}
