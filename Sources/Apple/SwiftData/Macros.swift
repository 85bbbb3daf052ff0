/// Makes a class a model: its stored properties are observed, and those that hold models are relationships.
@attached(member, names: named(modelRecord), named(modelProperties)) @attached(memberAttribute)
@attached(extension, conformances: PersistentModel)
public macro Model() = #externalMacro(module: "BrioMacros", type: "ModelMacro")

/// What `@Model` puts before each stored property.
@attached(accessor, names: named(init), named(get), named(set)) @attached(peer, names: prefixed(_))
public macro ModelStored() = #externalMacro(module: "BrioMacros", type: "ModelStoredMacro")

/// Options for a property. Only `unique` has an effect.
@attached(peer)
public macro Attribute(
  _ options: Schema.Attribute.Option..., originalName: String? = nil, hashModifier: String? = nil
) =
  #externalMacro(module: "BrioMacros", type: "MarkMacro")

/// Says what deleting a model does to those in a property, and which of their properties leads back.
@attached(peer)
public macro Relationship(
  _ options: Schema.Attribute.Option..., deleteRule: Schema.Relationship.DeleteRule = .nullify,
  minimumModelCount: Int? = 0, maximumModelCount: Int? = 0, originalName: String? = nil, inverse: AnyKeyPath? = nil,
  hashModifier: String? = nil
) = #externalMacro(module: "BrioMacros", type: "MarkMacro")

/// Leaves a property out of the model, so that it is not observed.
@attached(peer)
public macro Transient() = #externalMacro(module: "BrioMacros", type: "MarkMacro")
