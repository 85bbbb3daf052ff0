import BrioTesting
import SwiftData
import SwiftUI
import Testing

@Model
private final class Reader {
  var nickname: String? = "Bob"
  var address: String?

  init() {}
}

@Test func optionalPropertyOfAModelKeepsItsDefault() { #expect(Reader().nickname == "Bob" && Reader().address == nil) }

@Model
private final class Shelf {
  @Attribute(.unique) var name: String
  @Relationship(deleteRule: .cascade, inverse: \Book.shelf) var books: [Book] = []

  init(_ name: String) { self.name = name }
}

@Model
private final class Book {
  var title: String
  var stars = 0
  var shelf: Shelf?

  init(_ title: String, stars: Int = 0, shelf: Shelf? = nil) {
    self.title = title
    self.stars = stars
    self.shelf = shelf
  }
}

@MainActor
struct SwiftDataTests {
  @Test func queryFollowsInsertionsChangesAndDeletions() async throws {
    struct Favourites: View {
      @Query(filter: #Predicate<Book> { $0.stars > 3 }, sort: [SortDescriptor(\Book.title)]) private var books
      @Environment(\.modelContext) private var context

      var body: some View {
        ForEach(books) { Text($0.title) }
        Button("Add") { context.insert(Book("Beloved", stars: 5)) }
      }
    }
    let context = try ModelContainer(for: Book.self).mainContext
    let (emma, dune) = (Book("Emma", stars: 4), Book("Dune", stars: 1))
    for book in [emma, dune] { context.insert(book) }
    let stage = try await TestStage { Favourites().modelContainer(context.container) }
    #expect(stage.texts == ["Emma", "Add"])
    try await stage.tap("Add")
    #expect(stage.texts == ["Beloved", "Emma", "Add"])
    try await stage.change {
      dune.stars = 5
      context.delete(emma)
    }
    #expect(stage.texts == ["Beloved", "Dune", "Add"])
  }

  @Test func relationshipsKeepBothSidesAndCascade() throws {
    let configuration = ModelConfiguration(isStoredInMemoryOnly: true)
    let context = try ModelContainer(for: Shelf.self, configurations: configuration).mainContext
    let (top, low) = (Shelf("Top"), Shelf("Low"))
    let (emma, dune) = (Book("Émma", shelf: top), Book("Dune"))
    context.insert(emma)
    #expect(top.books == [emma] && top.modelContext == context)
    top.books.append(dune)
    #expect(dune.shelf == top)
    emma.shelf = low
    #expect(top.books == [dune] && low.books == [emma])
    context.delete(top)
    #expect(try context.fetch(FetchDescriptor<Book>()) == [emma])
    let search = #Predicate<Book> { $0.title.localizedStandardContains("emm") }
    #expect(try context.fetchCount(FetchDescriptor(predicate: search)) == 1)
    context.insert(Shelf("Low"))
    #expect(try context.fetchCount(FetchDescriptor<Shelf>()) == 1)
  }

  @Test func appGivesItsWindowAContainer() async throws {
    struct Count: View {
      @Query private var books: [Book]
      var body: some View { Text("\(books.count)") }
    }
    struct Library: App {
      var body: some Scene {
        WindowGroup { Count() }.modelContainer(for: Book.self) { try? $0.get().mainContext.insert(Book("Emma")) }
      }
    }
    #expect(try await TestStage { AppWindow(Library()) }.texts == ["1"])
  }
}
