import BrioViewCore

extension EnvironmentValues {
  private enum ModelContextKey: EnvironmentKey { static var defaultValue: ModelContext? { nil } }

  /// That of the nearest `modelContainer`, or else of one that the whole stage shares.
  public var modelContext: ModelContext {
    get {
      self[ModelContextKey.self] ?? StageServices.current?.part(ModelContainer().context) ?? ModelContainer().context
    }
    set { self[ModelContextKey.self] = newValue }
  }
}

extension View {
  /// Gives the views inside a container's main context.
  public func modelContainer(_ container: ModelContainer) -> some View { modelContext(container.mainContext) }

  /// Gives the views inside a context.
  public func modelContext(_ modelContext: ModelContext) -> some View { environment(\.modelContext, modelContext) }

  /// Gives the views inside a new container, which is in memory whatever the options.
  public func modelContainer(
    for modelType: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    modelContainer(for: [modelType], onSetup: onSetup)
  }

  /// Gives the views inside a new container, which is in memory whatever the options.
  public func modelContainer(
    for modelTypes: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some View {
    modifier(OwnContainer(onSetup: onSetup))
  }
}

extension Scene {
  /// Gives the window a container's main context.
  public func modelContainer(_ container: ModelContainer) -> some Scene { modelContext(container.mainContext) }

  /// Gives the window a context.
  public func modelContext(_ modelContext: ModelContext) -> some Scene { environment(\.modelContext, modelContext) }

  /// Gives the window a new container, which is in memory whatever the options.
  public func modelContainer(
    for modelType: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some Scene {
    modelContainer(for: [modelType], onSetup: onSetup)
  }

  /// Gives the window a new container, which is in memory whatever the options.
  public func modelContainer(
    for modelTypes: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
  ) -> some Scene {
    changingWindow { $0.modifier(OwnContainer(onSetup: onSetup)) }
  }
}

/// Keeps a container for as long as the view has its identity.
private struct OwnContainer: ViewModifier {
  private final class Storage {
    var context: ModelContext?
  }

  let onSetup: (Result<ModelContainer, any Error>) -> Void
  @State private var storage = Storage()

  func body(content: Content) -> some View { content.modelContext(storage.context ?? setUp()) }

  private func setUp() -> ModelContext {
    let context = ModelContainer().context
    storage.context = context
    onSetup(.success(context.container))
    return context
  }
}
