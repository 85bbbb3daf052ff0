import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// Where a search field goes. Brio always puts it under the title.
public struct SearchFieldPlacement: Sendable {
  /// Whether the field scrolls away. In Brio it stays.
  public enum NavigationBarDrawerDisplayMode: Sendable {
    /// It stays.
    case automatic, always
  }

  /// Under the title.
  public static let automatic: SearchFieldPlacement = .init()
  /// Under the title.
  public static let toolbar: SearchFieldPlacement = automatic
  /// Under the title.
  public static let sidebar: SearchFieldPlacement = automatic
  /// Under the title.
  public static let navigationBarDrawer: SearchFieldPlacement = automatic
  /// Under the title.
  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> SearchFieldPlacement {
    automatic
  }
}

/// Ends a search, and clears its text.
public struct DismissSearchAction: Sendable {
  fileprivate let dismisser: Dismisser?

  /// Does nothing outside a `searchable` view.
  @MainActor @preconcurrency public func callAsFunction() { dismisser?.action() }
}

struct Search {
  let text: Binding<String>
  let isActive: Binding<Bool>
  let prompt: Text
  let suggestions: AnyView?
  let environment: EnvironmentValues
  let end: Dismisser
}

extension View {
  /// Adds a search field to the bar of the screen that this view is on, or of the stack that it is.
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt title: LocalizedStringKey
  ) -> some View {
    searchable(text: text, isPresented: isPresented, prompt: Text(title) as Text?)
  }

  /// Adds a search field, and rows that show while it is in use.
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt title: LocalizedStringKey,
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchable(text: text, prompt: title).searchSuggestions(suggestions)
  }

  /// Adds a search field to the bar of the screen that this view is on, or of the stack that it is.
  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt title: some StringProtocol
  ) -> some View {
    searchable(text: text, isPresented: isPresented, prompt: Text(title) as Text?)
  }

  /// Adds a search field, and rows that show while it is in use.
  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt title: some StringProtocol,
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchable(text: text, prompt: title).searchSuggestions(suggestions)
  }

  /// Adds a search field to the bar of the screen that this view is on, or of the stack that it is.
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: Text? = nil
  ) -> some View {
    modifier(Searchable(text: text, isPresented: isPresented, prompt: prompt ?? Text("Search")))
  }

  /// Gives the search field of this view rows that show while it is in use.
  public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
    environment(\.searchSuggestions, AnyView(suggestions()))
  }

  /// Has a tap on a suggestion put a text in the search field.
  public func searchCompletion(_ completion: String) -> some View { modifier(Completion(text: completion)) }
}

private struct Searchable: ViewModifier {
  @Environment(\.self) private var environment: EnvironmentValues
  @State private var isActive: Bool = false
  @State private var dismisser = Dismisser()
  let text: Binding<String>
  let isPresented: Binding<Bool>?
  let prompt: Text

  func body(content: Content) -> some View {
    let active = isPresented ?? $isActive
    let end = dismisser.doing { [text] in (text.wrappedValue, active.wrappedValue) = ("", false) }
    let search = Search(
      text: text, isActive: active, prompt: prompt, suggestions: environment.searchSuggestions,
      environment: environment, end: end)
    return content.changingEnvironment { [isSearching = active.wrappedValue] in
      ($0.isSearching, $0.dismissSearch, $0.searchSuggestions) = (isSearching, DismissSearchAction(dismisser: end), nil)
      if $0.navigation == nil { $0.outerSearch = search }
    }
    .changingScreen { $0.search = search }
  }
}

struct SearchField: View {
  @FocusState private var isFocused: Bool
  let search: Search

  var body: some View {
    let isActive = search.isActive.wrappedValue
    HStack(spacing: 12) {
      HStack(spacing: 6) {
        Image(systemName: "magnifyingglass").foregroundStyle(.secondary)
        TextField("", text: search.text, prompt: search.prompt.foregroundStyle(Color.secondary)).textFieldStyle(.plain)
          .focused($isFocused)
          .transformEnvironment(\.submitActions) { $0 = search.environment.submitActions }
      }
      .padding(.horizontal, 8).frame(height: 36)
      .background(Color(light: 0x767680, dark: 0x767680, alphas: (0.12, 0.24)), in: .rect(cornerRadius: 10))
      if isActive {
        Button("Cancel") { search.end.action() }.buttonStyle(.borderless).transition(
          .move(edge: .trailing).combined(with: .opacity))
      }
    }
    .padding(.horizontal, 16).padding(.top, 1).animation(.navigation, value: isActive)
    .onChange(of: isFocused) { if isFocused { search.isActive.wrappedValue = true } }
    .onChange(of: isActive, initial: true) { isFocused = isActive }
  }
}

struct SearchSuggestions: View {
  let search: Search

  var body: some View {
    if let suggestions = search.suggestions, search.isActive.wrappedValue {
      ElementReader(suggestions.environment(\.outerSearch, search)) { rows in
        if !rows.isEmpty { List(rows.indices, id: \.self) { ExistingElementView(element: rows[$0]) }.listStyle(.plain) }
      }
    }
  }
}

private struct Completion: ViewModifier {
  @Environment(\.outerSearch) private var search: Search?
  let text: String

  func body(content: Content) -> some View {
    Button {
      search?.text.wrappedValue = text
    } label: {
      content.markedAsButton()
    }
  }
}

extension EnvironmentValues {
  private enum SearchKey: EnvironmentKey { static var defaultValue: Search? { nil } }
  private enum SuggestionsKey: EnvironmentKey { static var defaultValue: AnyView? { nil } }
  private enum SearchingKey: EnvironmentKey { static var defaultValue: Bool { false } }
  private enum DismissKey: EnvironmentKey {
    static var defaultValue: DismissSearchAction { DismissSearchAction(dismisser: nil) }
  }

  /// That of a `searchable` around a stack, which goes to the stack's root.
  var outerSearch: Search? {
    get { self[SearchKey.self] }
    set { self[SearchKey.self] = newValue }
  }

  fileprivate var searchSuggestions: AnyView? {
    get { self[SuggestionsKey.self] }
    set { self[SuggestionsKey.self] = newValue }
  }

  /// Whether the search field of a `searchable` around the view is in use.
  public fileprivate(set) var isSearching: Bool {
    get { self[SearchingKey.self] }
    set { self[SearchingKey.self] = newValue }
  }

  /// Ends that search.
  public fileprivate(set) var dismissSearch: DismissSearchAction {
    get { self[DismissKey.self] }
    set { self[DismissKey.self] = newValue }
  }
}
