import BrioClock

extension View {
  /// Starts a task when the view appears, and cancels it when the view is removed.
  public func task(
    priority: TaskPriority = .userInitiated, @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    task(id: true, priority: priority, action)
  }

  /// Starts a task when the view appears, and a new one in its place whenever a value changes.
  public func task(
    id value: some Equatable, priority: TaskPriority = .userInitiated,
    @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    modifier(TaskModifier(id: value, priority: priority, action: action))
  }
}

private struct TaskModifier<ID: Equatable>: ViewModifier {
  let id: ID
  let priority: TaskPriority
  let action: @Sendable () async -> Void
  /// Never read by a body, so setting it updates nothing.
  @State private var task: Task<Void, Never>?

  func body(content: Content) -> some View {
    content
      .onAppear(perform: start).onChange(of: id, start).onDisappear { task?.cancel() }
  }

  private func start() {
    task?.cancel()
    task = StageTasks.start(priority: priority, operation: action)
  }
}
