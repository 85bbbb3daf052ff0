/// Treats a model, an optional one, an array and an optional array all as a list of models.
enum RelatedModels {
  static func kind(in type: Any.Type) -> (any PersistentModel.Type)? {
    type as? any PersistentModel.Type ?? (type as? any Holder.Type)?.kind
  }

  static func all(in value: Any) -> [any PersistentModel] {
    (value as? any Holder)?.models ?? (value as? any PersistentModel).map { [$0] } ?? []
  }

  /// A value with room for one model takes the last. Nil if it needs one, and there is none.
  static func make<Value>(of models: [any PersistentModel]) -> Value? {
    guard let holder = Value.self as? any Holder.Type else { return models.last.flatMap { $0 as? Value } }
    return holder.init(models: models) as? Value
  }
}

private protocol Holder {
  static var kind: (any PersistentModel.Type)? { get }
  var models: [any PersistentModel] { get }
  init(models: [any PersistentModel])
}

extension Optional: Holder {
  fileprivate static var kind: (any PersistentModel.Type)? { RelatedModels.kind(in: Wrapped.self) }
  fileprivate var models: [any PersistentModel] { map(RelatedModels.all) ?? [] }
  fileprivate init(models: [any PersistentModel]) { self = RelatedModels.make(of: models) as Wrapped? }
}

extension Array: Holder {
  fileprivate static var kind: (any PersistentModel.Type)? { Element.self as? any PersistentModel.Type }
  fileprivate var models: [any PersistentModel] { compactMap { $0 as? any PersistentModel } }
  fileprivate init(models: [any PersistentModel]) { self = models.compactMap { $0 as? Element } }
}
