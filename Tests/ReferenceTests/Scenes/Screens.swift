import SwiftUI

extension View {
  /// A screen of 240 by 240, at two fifths of its size.
  fileprivate func shrunk() -> some View { frame(width: 240, height: 240).scaleEffect(0.4) }
}

extension Reference {
  @MainActor private static var rows: some View {
    List {
      Section("Head") {
        Label("One", systemImage: "star")
        Text("Two").badge(2)
      }
      NavigationLink("Three") {}
    }
  }

  static let screens = [
    Reference("list-inset-grouped") { rows.shrunk() },
    Reference("list-grouped") { rows.listStyle(.grouped).shrunk() },
    Reference("list-plain") { rows.listStyle(.plain).shrunk() },
    Reference("list-dark") { rows.colorScheme(.dark).shrunk() },
    Reference("list-right-to-left") { rows.environment(\.layoutDirection, .rightToLeft).shrunk() },
    Reference("navigation-large-title") {
      NavigationStack { rows.navigationTitle("Title").toolbar { EditButton() } }.shrunk()
    },
    Reference("navigation-pushed") {
      NavigationStack(path: .constant([1])) {
        Color.red.navigationDestination(for: Int.self) { _ in
          Color.blue.navigationTitle("Two").toolbarTitleDisplayMode(.inline)
        }
      }
      .shrunk()
    },
    Reference("tabs-bar") {
      TabView {
        Tab("One", systemImage: "star") { Color.red }
        Tab("Two", systemImage: "heart") { Color.blue }.badge(1)
      }
      .shrunk()
    },
    Reference("tabs-pages") { TabView { ForEach(0..<3) { _ in Color.blue } }.tabViewStyle(.page) },
    Reference("sheet-detent") {
      Color.red.sheet(isPresented: .constant(true)) { Text("A").presentationDetents([.height(40), .large]) }
    },
  ]
}
