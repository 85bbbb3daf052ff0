import BrioFiles

/// One run of one script, which can reach nothing but what `globals` hands it.
///
/// Values that come out of it are valid only for as long as it lives: it then empties every array and object, which
/// frees cycles too.
package final class JSInterpreter {
  /// Memory also costs steps, so that the shared steps bound the memory of scripts that run inside one another.
  private static let bytesPerStep: Int = 16

  package let globals: any JSHost
  let budget: JSBudget
  let top: Scope
  var program: JSProgram
  var line: Int = 0
  /// The value of the last statement that had one.
  var completion: JSValue = .undefined
  var thrown: JSValue = .undefined
  /// Those that the script declares outside functions. Until they are set, they do not hide the host's.
  var topVariables: Set<UInt64>
  private var stepsLeft: Int
  private var bytesLeft: Int
  private var cells: [HeapCell] = []

  package init(_ program: JSProgram, globals: any JSHost, budget: JSBudget) {
    (self.program, self.globals, self.budget) = (program, globals, budget)
    (stepsLeft, bytesLeft) = (budget.limits.expressionSteps, budget.limits.expressionBytes)
    top = Scope(parent: nil, this: .host(globals))
    topVariables = program.variables
  }

  deinit {
    for cell in cells { cell.empty() }
  }

  /// Returns the value of the last statement.
  package func run() throws -> JSValue {
    do {
      if case .returned(let value) = try execute(program.body, in: top) { return value }
      return completion
    } catch var error as JSError {
      error.line = error.line ?? line
      throw error
    }
  }

  /// One that the script has set outside functions.
  package func variable(_ name: String) -> JSValue? { top.index(of: Name(name)).map { top.variables[$0].value } }

  @inline(__always)
  package func charge(steps: Int) throws {
    // What is refused is not done, so it does not use up the steps of other scripts.
    guard steps <= stepsLeft else { throw JSLimit.steps }
    stepsLeft -= steps
    budget.stepsLeft -= steps
    if budget.stepsLeft < 0 { throw JSLimit.sharedSteps }
  }

  package func charge(bytes: Int) throws {
    guard bytes <= bytesLeft else { throw JSLimit.memory }
    bytesLeft -= bytes
    try charge(steps: bytes / Self.bytesPerStep)
  }

  func charge(elements: Int) throws { try charge(bytes: elements * MemoryLayout<JSValue>.stride) }

  /// For work that goes over all of a string.
  package func charge(reading text: String) throws { try charge(steps: text.utf8.count / 4) }

  func keep<Cell: HeapCell>(_ cell: Cell) throws -> Cell {
    cells.append(cell)
    try charge(bytes: 64)
    return cell
  }

  package func array(_ elements: [JSValue]) throws -> JSValue {
    try charge(elements: elements.count)
    return .array(try keep(JSArray(elements)))
  }

  package func array(numbers: [Double]) throws -> JSValue { try array(numbers.map(JSValue.number)) }

  package func object(_ members: KeyValuePairs<String, JSValue>) throws -> JSValue {
    let object = try keep(JSObject())
    for (key, value) in members { try object.set(key, to: value, in: self) }
    return .object(object)
  }

  /// A string that has just been made.
  package func text(_ string: String) throws -> JSValue {
    try charge(bytes: string.utf8.count)
    return .string(string)
  }

  func join(_ values: [JSValue], with separator: String = "") throws -> String {
    var joined = ""
    for (index, value) in values.enumerated() {
      let part = (index > 0 ? separator : "") + (try string(value))
      try charge(bytes: part.utf8.count + Self.bytesPerStep)
      joined += part
    }
    return joined
  }
}
