/// A stored property of a model, as `@Model` describes it.
public struct ModelProperty {
  let path: AnyKeyPath
  let isUnique: Bool
  let deleteRule: Schema.Relationship.DeleteRule
  private let inversePath: AnyKeyPath?
  private let owner: any PersistentModel.Type
  /// Nil unless it is a relationship.
  private let destination: (any PersistentModel.Type)?
  private let assign: (any PersistentModel, [any PersistentModel]) -> Void

  /// A property with what its `@Attribute` or `@Relationship` says.
  public init<Model: PersistentModel, Value>(
    _ path: KeyPath<Model, Value>, isUnique: Bool = false, deleteRule: Schema.Relationship.DeleteRule = .nullify,
    inverse: AnyKeyPath? = nil
  ) {
    (self.path, self.isUnique, self.deleteRule, inversePath) = (path, isUnique, deleteRule, inverse)
    (owner, destination) = (Model.self, RelatedModels.kind(in: Value.self))
    assign = { model, related in
      guard let path = path as? ReferenceWritableKeyPath<Model, Value>,
        let value: Value = RelatedModels.make(of: related)
      else { return }
      (model as? Model)?[keyPath: path] = value
    }
  }

  func value(in model: any PersistentModel) -> Any? { (model as Any)[keyPath: path] }

  func related(to model: any PersistentModel) -> [any PersistentModel] {
    destination == nil ? [] : value(in: model).map(RelatedModels.all) ?? []
  }

  func remove(_ other: any PersistentModel, from model: any PersistentModel) {
    let present = related(to: model)
    if present.contains(where: { $0 === other }) { assign(model, present.filter { $0 !== other }) }
  }

  /// Brings the inverse up to date. A model that is related to one in a container joins it there.
  func relink(_ model: any PersistentModel, from old: [any PersistentModel], to new: [any PersistentModel]) {
    let (before, after) = (Set(old.map { ObjectIdentifier($0) }), Set(new.map { ObjectIdentifier($0) }))
    let inverse = inverse
    for other in old where !after.contains(ObjectIdentifier(other)) { inverse?.remove(model, from: other) }
    for other in new where !before.contains(ObjectIdentifier(other)) {
      if let inverse, case let present = inverse.related(to: other), !present.contains(where: { $0 === model }) {
        inverse.assign(other, present + [model])
      }
      if !other.isDeleted { model.modelRecord.container?.insert(other) }
      if !model.isDeleted { other.modelRecord.container?.insert(model) }
    }
  }

  /// The one that either side names, or else the only one that there can be.
  private var inverse: ModelProperty? {
    guard let destination else { return nil }
    let candidates = destination.modelProperties.filter { $0.destination == owner }
    if let named = candidates.first(where: { $0.path == inversePath || $0.inversePath == path }) { return named }
    let isOnly = owner != destination && owner.modelProperties.count { $0.destination == destination } == 1
    return isOnly && candidates.count == 1 ? candidates[0] : nil
  }
}
