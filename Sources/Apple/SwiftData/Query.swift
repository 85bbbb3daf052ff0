import BrioViewCore

/// The models in the environment's context that match a filter. The view is updated when they change.
@MainActor @preconcurrency @propertyWrapper
public struct Query<Element: PersistentModel>: DynamicProperty {
  /// A body may read the models many times.
  private final class Results {
    weak var container: ModelContainer?
    var revision: Int = 0
    var models: [Element] = []
  }

  @Environment(\.modelContext) private var context
  @Environment(\.graph) private var graph
  private let descriptor: FetchDescriptor<Element>
  private let animation: Animation?
  private let results = Results()

  /// The models that a descriptor fetches. The animation is that of insertions and deletions.
  public init(_ descriptor: FetchDescriptor<Element>, animation: Animation? = nil) {
    (self.descriptor, self.animation) = (descriptor, animation)
  }

  /// All the models, in the order of their insertion.
  public init() { self.init(FetchDescriptor()) }

  /// The models that match, in the order of some descriptors.
  public init(
    filter: Predicate<Element>? = nil, sort descriptors: [SortDescriptor<Element>] = [], animation: Animation? = nil
  ) {
    self.init(FetchDescriptor(predicate: filter, sortBy: descriptors), animation: animation)
  }

  /// The models that match, in the order of a property.
  public init(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, some Comparable> & Sendable,
    order: SortOrder = .forward, animation: Animation? = nil
  ) {
    self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)], animation: animation)
  }

  /// The models that match, in the order of a property, with nil before any value.
  public init(
    filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, (some Comparable)?> & Sendable,
    order: SortOrder = .forward, animation: Animation? = nil
  ) {
    self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)], animation: animation)
  }

  /// The context that it fetches from.
  public var modelContext: ModelContext { context }

  /// The models.
  public var wrappedValue: [Element] {
    let container = context.container
    let revision = container.revision
    guard results.container !== container || results.revision != revision else { return results.models }
    (results.container, results.revision) = (container, revision)
    container.animation = animation ?? container.animation
    do {
      results.models = try context.fetch(descriptor)
    } catch {
      results.models = []
      graph?.warn("The filter of a query for \(Element.self) has failed, so it has no results. \(error)")
    }
    return results.models
  }
}
