import BrioFiles
import BrioJavaScript
import Foundation
import Testing

private let small: Limits = {
  var limits = Limits()
  (limits.expressionSteps, limits.expressionBytes) = (200_000, 1 << 20)
  return limits
}()

@Test(arguments: [
  ("for (;;);", JSLimit.steps), ("/(a+)+b/.test('a'.repeat(40))", .steps), ("function f() { f() } f()", .depth),
  ("var a = []; a[0] = a; a.join()", .depth), ("var s = 'eval(s)'; eval(s)", .depth),
  ("var s = 'x'; for (;;) s += s", .memory), ("var a = []; a[4e9] = 1", .memory), ("Array(1e9)", .memory),
  ("'x'.repeat(1e12)", .memory), ("''.padEnd(1e12)", .memory), ("/(a{9999}){9999}/", .memory),
])
func scriptCannotCatchTheEndOfABudget(source: String, limit: JSLimit) {
  #expect(throws: limit) {
    try run("try { \(source) } catch (e) {} finally { return 1 }", budget: JSBudget(limits: small))
  }
}

@Test func scriptsShareTheStepsOfABudget() throws {
  let budget = JSBudget(limits: small)
  budget.stepsLeft = 3000
  let loop = "for (var i = 0; i < 80; i++);"
  _ = try run(loop, budget: budget)
  #expect(throws: JSLimit.sharedSteps) { for _ in 0..<40 { _ = try run(loop, budget: budget) } }
}

/// Parsing and running may each take 1 MB of stack, and one can happen inside the other.
@Test(arguments: [
  String(repeating: "(", count: 9000), String(repeating: "[", count: 9000), String(repeating: "{", count: 9000),
  String(repeating: "!", count: 9000), String(repeating: "a=>", count: 9000),
  String(repeating: "function f(){", count: 9000),
  "1" + String(repeating: "+1", count: 90000), "/" + String(repeating: "(", count: 9000) + "/",
  "function f() { [1].map(f) } f()", "function f() { [1, 2].sort(f) } f()", "var o = { valueOf() { return +o } }; +o",
  "function f() { 'a'.replace(/a/, f) } f()", "function f() { try { for (;;) new f } finally {} } f()",
])
func nestingEndsWithinTheStack(source: String) async {
  let limit: JSLimit? = await withCheckedContinuation { continuation in
    let thread = Thread {
      do { _ = try run(source) } catch { return continuation.resume(returning: error as? JSLimit) }
      continuation.resume(returning: nil)
    }
    thread.stackSize = 1 << 20
    thread.start()
  }
  #expect(limit == .depth)
}

@Test func cyclesAndLongChainsAreFreed() throws {
  final class Globals: JSHost {
    weak var handedOut: NoGlobals?

    func member(_ name: String, in interpreter: JSInterpreter) -> JSValue? {
      guard name == "token" else { return nil }
      let token = NoGlobals()
      handedOut = token
      return .host(token)
    }
  }
  let globals = Globals()
  let source = """
    var t = token, a = [t], o = { t }, chain = t;
    a.push(a); o.o = o; function f() { return t }
    for (var i = 0; i < 50000; i++) chain = [chain];
    typeof t
    """
  #expect(try run(source, globals: globals) == "object")
  #expect(globals.handedOut == nil)
}

@Test(arguments: ["Date", "require", "process", "globalThis", "Function", "$", "File", "(() => 1).constructor.name"])
func nothingOfTheHostIsInReach(source: String) {
  #expect(throws: JSError.self) { try run(source) }
}
