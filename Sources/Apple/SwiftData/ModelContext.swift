/// Inserts, deletes and fetches a container's models. A change is seen at once by all of the container's contexts.
public final class ModelContext: Equatable, @unchecked Sendable {
  /// Where its models are.
  public let container: ModelContainer
  /// It has no effect.
  public var autosaveEnabled: Bool = true

  /// Another way into a container.
  public init(_ container: ModelContainer) { self.container = container }

  /// Whether anything has changed since `save`.
  public var hasChanges: Bool { container.hasChanges }

  /// Adds a model, and those that it is related to.
  public func insert(_ model: some PersistentModel) { container.insert(model) }
  /// Removes a model from the container, and from all relationships.
  public func delete(_ model: some PersistentModel) { container.delete(model) }

  /// Removes the models of a kind that match, or all of them.
  public func delete<Model: PersistentModel>(
    model: Model.Type, where predicate: Predicate<Model>? = nil, includeSubclasses: Bool = true
  ) throws {
    for model in try fetch(FetchDescriptor(predicate: predicate)) { delete(model) }
  }

  /// The models that match. Those that sort as equal are in the order of their insertion.
  public func fetch<Model>(_ descriptor: FetchDescriptor<Model>) throws -> [Model] {
    let matches = try container.models.compactMap { $0 as? Model }.filter {
      try descriptor.predicate?.evaluate($0) ?? true
    }
    let rest = matches.sorted(using: descriptor.sortBy).dropFirst(max(descriptor.fetchOffset ?? 0, 0))
    return Array(rest.prefix(descriptor.fetchLimit.flatMap { $0 > 0 ? $0 : nil } ?? .max))
  }

  /// How many models match.
  public func fetchCount<Model>(_ descriptor: FetchDescriptor<Model>) throws -> Int { try fetch(descriptor).count }

  /// The model with an identifier, if it is in the container.
  public func registeredModel<Model: PersistentModel>(for id: PersistentIdentifier) -> Model? {
    container.models.first { $0.persistentModelID == id } as? Model
  }

  /// Nothing is written anywhere.
  public func save() throws { container.hasChanges = false }

  /// Runs a block, and saves.
  public func transaction(block: () throws -> Void) throws {
    try block()
    try save()
  }

  public static func == (a: ModelContext, b: ModelContext) -> Bool { a === b }
}

/// Which models to fetch, and in what order.
public struct FetchDescriptor<Model: PersistentModel> {
  /// Nil matches all.
  public var predicate: Predicate<Model>?
  /// The first decides, unless it finds two models equal.
  public var sortBy: [SortDescriptor<Model>]
  /// The most that are fetched.
  public var fetchLimit: Int?
  /// How many are passed over first.
  public var fetchOffset: Int?

  /// All that match, in an order.
  public init(predicate: Predicate<Model>? = nil, sortBy: [SortDescriptor<Model>] = []) {
    (self.predicate, self.sortBy) = (predicate, sortBy)
  }
}
