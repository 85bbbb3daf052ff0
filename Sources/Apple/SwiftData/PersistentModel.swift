/// A class that a `ModelContext` can hold. `@Model` declares all that it needs.
public protocol PersistentModel: AnyObject, Observable, Hashable, Identifiable {
  /// Its identity, context and observers.
  var modelRecord: ModelRecord { get }
  /// Its stored properties.
  static var modelProperties: [ModelProperty] { get }
}

extension PersistentModel {
  /// Tells it from every other model.
  public var persistentModelID: PersistentIdentifier { modelRecord.id }
  /// Its `persistentModelID`, unless it has an `id` of its own.
  public var id: PersistentIdentifier { persistentModelID }
  /// The context that it is in.
  public var modelContext: ModelContext? { modelRecord.container?.context }
  /// Whether it has been deleted.
  public var isDeleted: Bool { modelRecord.isDeleted }

  /// A model is equal only to itself.
  public static func == (a: Self, b: Self) -> Bool { a === b }
  /// By its identifier, so that a set has the same order in each run.
  public func hash(into hasher: inout Hasher) { hasher.combine(persistentModelID) }

  var properties: [ModelProperty] { Self.modelProperties }
}

/// The identity of a model.
public struct PersistentIdentifier: Hashable, Identifiable, Codable, Sendable {
  private var value = StageRandomGenerator().uuid()

  public var id: PersistentIdentifier { self }
}

/// What `@Model` adds to each object.
public final class ModelRecord: Observable {
  let id = PersistentIdentifier()
  weak var container: ModelContainer?
  var isDeleted: Bool = false
  private let registrar = ObservationRegistrar()

  /// That of a model which is in no context yet.
  public init() {}

  /// Notes that a property is read.
  public func read<Model: PersistentModel, Value>(_ path: KeyPath<Model, Value>, of model: Model) {
    registrar.access(model, keyPath: path)
  }

  /// Changes a property, and keeps the other side of a relationship in step.
  public func change<Model: PersistentModel, Value>(
    _ path: KeyPath<Model, Value>, of model: Model, from old: Value, to new: Value, by assign: () -> Void
  ) {
    registrar.withMutation(of: model, keyPath: path, assign)
    container?.didChange()
    guard RelatedModels.kind(in: Value.self) != nil, let property = model.properties.first(where: { $0.path == path })
    else { return }
    property.relink(model, from: RelatedModels.all(in: old), to: RelatedModels.all(in: new))
  }
}
