extension LiveStage {
  /// Calls the action when a view or a task has something to do. That is how a host which sleeps until `nextChange`
  /// learns of changes that come from off the stage's clock. For a view, the call comes before it is updated.
  package func whenWoken(_ action: @escaping @MainActor () -> Void) {
    graph.didBecomeDirty = action
    clock.whenTaskWakes(action)
  }
}
