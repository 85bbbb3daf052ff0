/// The kinds of model in a container. In memory any kind can be inserted, listed or not.
public struct Schema: Sendable {
  /// A property that holds a value.
  public enum Attribute {
    /// How it is stored.
    public enum Option: Sendable {
      /// Inserting a model replaces one that has the same value.
      case unique
      /// It has no effect in memory.
      case externalStorage, allowsCloudEncryption, preserveValueOnDeletion, ephemeral, spotlight
    }
  }

  /// A property that holds models.
  public enum Relationship {
    /// What deleting a model does to those that it holds.
    public enum DeleteRule: Sendable {
      /// They are deleted too.
      case cascade
      /// They stay, and no longer refer to it.
      case nullify, noAction, deny
    }
  }

  /// The list has no effect.
  public init(_ types: [any PersistentModel.Type] = []) {}
}

/// Where a container keeps its models, which on a stage is always in memory.
public struct ModelConfiguration: Sendable {
  /// As it was given.
  public let isStoredInMemoryOnly: Bool

  /// None of the values has an effect.
  public init(
    _ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false, allowsSave: Bool = true,
    url: URL? = nil
  ) {
    self.isStoredInMemoryOnly = isStoredInMemoryOnly
  }

  /// None of the values has an effect.
  @_disfavoredOverload
  public init(for types: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false) {
    self.isStoredInMemoryOnly = isStoredInMemoryOnly
  }
}
