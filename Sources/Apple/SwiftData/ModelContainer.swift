/// A store of models, which is in memory and starts empty. A stage runs all of a scene's code on one queue.
public final class ModelContainer: Observable, @unchecked Sendable {
  private let registrar = ObservationRegistrar()
  private var changes: Int = 0
  private weak var knownContext: ModelContext?
  /// In the order in which they were inserted.
  private(set) var models: [any PersistentModel] = []
  /// That of the queries, for insertions and deletions.
  var animation: Animation?
  var hasChanges: Bool = false

  /// An empty container.
  public init(for types: any PersistentModel.Type..., configurations: ModelConfiguration...) throws {}
  /// An empty container.
  public init(for schema: Schema, configurations: [ModelConfiguration]) throws {}
  /// An empty container.
  public init(for schema: Schema, configurations: ModelConfiguration...) throws {}
  init() {}

  /// The context that views are given.
  public var mainContext: ModelContext { context }

  var context: ModelContext {
    let context = knownContext ?? ModelContext(self)
    knownContext = context
    return context
  }

  /// Differs after any change, and updates the views that have read it.
  var revision: Int {
    registrar.access(self, keyPath: \.revision)
    return changes
  }

  func didChange(animation: Animation? = nil) {
    hasChanges = true
    func change() { registrar.withMutation(of: self, keyPath: \.revision) { changes += 1 } }
    if let animation { withAnimation(animation, change) } else { change() }
  }

  func insert(_ model: any PersistentModel) {
    guard model.modelRecord.container == nil else { return }
    let properties = model.properties
    for property in properties where property.isUnique {
      guard let value = property.value(in: model) as? AnyHashable else { continue }
      for twin in models where property.value(in: twin) as? AnyHashable == value { delete(twin, cascades: false) }
    }
    (model.modelRecord.container, model.modelRecord.isDeleted) = (self, false)
    models.append(model)
    didChange(animation: animation)
    for property in properties { property.relink(model, from: [], to: property.related(to: model)) }
  }

  func delete(_ model: any PersistentModel, cascades: Bool = true) {
    guard model.modelRecord.container === self else { return }
    (model.modelRecord.container, model.modelRecord.isDeleted) = (nil, true)
    models.removeAll { $0 === model }
    didChange(animation: animation)
    for property in model.properties where cascades && property.deleteRule == .cascade {
      for other in property.related(to: model) { delete(other) }
    }
    for other in models {
      for property in other.properties { property.remove(model, from: other) }
    }
  }
}
