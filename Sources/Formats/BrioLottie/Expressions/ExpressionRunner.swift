import BrioFiles
import BrioJavaScript
import BrioLottieNames

/// Runs expressions for one player, on one thread at a time.
final class ExpressionRunner: @unchecked Sendable {
  /// Properties are read deep inside the drawing code, which need not know of scripts. They find their runner here.
  @TaskLocal static var current: ExpressionRunner?
  /// The depth that one expression's reading another counts for.
  private static let referenceDepth: Int = 3

  /// A script asks for something that exists only once the file is read.
  struct Postponed: Error {}

  private struct Run: Hashable {
    let serial: Int
    let time: Double
    let unit: TextUnit?
  }

  let expressions: Expressions
  let budget: JSBudget
  /// While the file is being read, expressions are tried at times when they may never be needed.
  let isTrying: Bool
  private var tracks: [Int: Result<Track, any Error>] = [:]
  private var programs: [Int: Result<JSProgram, any Error>] = [:]
  private var results: [Run: (value: PropertyValue?, span: Moment, depth: Int)] = [:]
  private var running: [Run] = []
  /// A result that was found by cutting a cycle depends on where that was entered, so it is not kept.
  private var cyclesCut: Int = 0
  /// The first expression that found the frame's steps used up.
  private var starved: ProjectNode?
  /// What has stopped an expression that another waits for by way of the drawing code.
  var interruption: (any Error)?

  init(_ expressions: Expressions, isTrying: Bool = false) {
    (self.expressions, self.isTrying) = (expressions, isTrying)
    budget = JSBudget(limits: expressions.limits)
  }

  /// Draws a frame within the steps that a frame may take.
  ///
  /// Whether those suffice must not depend on what earlier frames have left in caches. So the count runs on from frame
  /// to frame, which covers all that the caches hold. When it is half used, the frame is drawn again without them.
  func frame<Drawn>(draw: () -> Drawn, dropCaches: () -> Void) -> Drawn {
    let allowed = budget.limits.frameExpressionSteps
    let isFresh = budget.stepsLeft == allowed
    forgetResults()
    if isFresh || budget.stepsLeft >= allowed / 2 {
      let drawn = Self.$current.withValue(self, operation: draw)
      if isFresh, let starved { expressions.report(JSLimit.sharedSteps, in: starved) }
      if isFresh || budget.stepsLeft >= allowed / 2 { return drawn }
    }
    (budget.stepsLeft, starved) = (allowed, nil)
    dropCaches()
    return frame(draw: draw, dropCaches: dropCaches)
  }

  func forgetResults() { results.removeAll(keepingCapacity: true) }

  func track(of node: ProjectNode) throws -> Track {
    let track = tracks[node.serial] ?? Result { try Track(node, limits: budget.limits) }
    tracks[node.serial] = track
    return try track.mapError { JSError(($0 as? BrioError)?.message ?? "\($0)") }.get()
  }

  /// For the drawing code. Nil if the keyframes are to be used.
  func result(ofProperty id: Int, at moment: inout Moment, unit: TextUnit? = nil) -> PropertyValue? {
    guard let node = expressions.project.nodes[id] else { return nil }
    do {
      return try result(of: node, at: &moment, unit: unit)
    } catch {
      if !running.isEmpty {
        interruption = error
      } else if error as? JSLimit == .depth {
        report(error, in: node, at: moment)
      } else {
        starved = starved ?? node
        moment.limitToInstant()
      }
      return nil
    }
  }

  /// Nil if the keyframes are to be used. It throws only what must stop all the expressions that wait for this one.
  func result(of node: ProjectNode, at moment: inout Moment, unit: TextUnit? = nil) throws -> PropertyValue? {
    let run = Run(serial: node.serial, time: moment.time, unit: unit)
    // An expression that reads its own property gets the keyframes, at any time.
    if running.last?.serial == node.serial { return nil }
    budget.stepsLeft -= 8 + running.count / 4
    guard budget.stepsLeft >= 0 else { throw JSLimit.sharedSteps }
    if let known = results[run], budget.depth + known.depth <= budget.limits.expressionDepth {
      budget.deepest = max(budget.deepest, budget.depth + known.depth)
      moment.limit(to: known.span)
      return known.value
    }
    guard !running.contains(run) else {
      cyclesCut += 1
      return nil
    }
    let before: (deepest: Int, cyclesCut: Int) = (budget.deepest, cyclesCut)
    let evaluation = Evaluation(node, at: moment.time, unit: unit, runner: self)
    budget.deepest = budget.depth
    running.append(run)
    defer {
      running.removeLast()
      budget.deepest = max(budget.deepest, before.deepest)
      moment.limit(to: evaluation.span)
    }
    let value = try attempt(evaluation)
    if cyclesCut == before.cyclesCut { results[run] = (value, evaluation.span, budget.deepest - budget.depth) }
    return value
  }

  private func attempt(_ evaluation: Evaluation) throws -> PropertyValue? {
    let node = evaluation.property
    try budget.descend(Self.referenceDepth)
    defer { budget.ascend(Self.referenceDepth) }
    do {
      let program = programs[node.serial] ?? expressions.program(of: node)
      programs[node.serial] = program
      let interpreter = JSInterpreter(try program.get(), globals: evaluation, budget: budget)
      let last = try interpreter.run()
      // The exporter rewrites a script to leave its result in this variable.
      let exported = interpreter.variable("$bm_rt")
      return try PropertyValue(result: exported ?? last, for: node.kind ?? .number, in: interpreter)
    } catch let error where error is JSError || error as? JSLimit == .steps || error as? JSLimit == .memory {
      report(error, in: node, at: evaluation.span)
      return nil
    }
  }

  private func report(_ error: any Error, in node: ProjectNode, at span: Moment) {
    if !isTrying || span.isAlwaysSteady { expressions.report(error, in: node) }
  }
}
