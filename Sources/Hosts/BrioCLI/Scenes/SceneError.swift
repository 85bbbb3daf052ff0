/// A Swift scene could not be read, compiled or run.
struct SceneError: Error, CustomStringConvertible {
  let description: String
  /// What the compiler said, if that has not been shown yet.
  let compilerOutput: String?

  init(_ description: String, compilerOutput: String? = nil) {
    (self.description, self.compilerOutput) = (description, compilerOutput)
  }
}
