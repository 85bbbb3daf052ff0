import BrioFiles
import BrioJavaScript

final class NoGlobals: JSHost {
  func member(_ name: String, in interpreter: JSInterpreter) -> JSValue? { nil }
}

/// The script's result as text.
func run(_ source: String, globals: any JSHost = NoGlobals(), budget: JSBudget = JSBudget(limits: Limits())) throws
  -> String
{
  let interpreter = JSInterpreter(try JSProgram(source, limits: budget.limits), globals: globals, budget: budget)
  return try interpreter.string(interpreter.run())
}
