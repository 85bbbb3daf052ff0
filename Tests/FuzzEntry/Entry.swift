import Brio
import Fixtures
import Fuzzing
import Synchronization

private let target: FuzzTarget = {
  guard let target = FuzzTarget(rawValue: ProcessInfo.processInfo.environment["BRIO_FUZZ_TARGET", default: ""]) else {
    print("Set BRIO_FUZZ_TARGET to one of:", FuzzTarget.allCases.map(\.rawValue).joined(separator: " "))
    exit(2)
  }
  return target
}()

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  let isDone = Atomic(false)
  Task { @MainActor in
    do {
      try await target.run(bytes)
    } catch {
      precondition(error is BrioError, "\(error) is not a BrioError.")
    }
    isDone.store(true, ordering: .sequentiallyConsistent)
  }
  // Views need the main actor, whose thread libFuzzer has taken.
  while !isDone.load(ordering: .sequentiallyConsistent) { _ = RunLoop.main.run(mode: .default, before: .distantFuture) }
  return 0
}

@_extern(c, "LLVMFuzzerMutate")
private func mutateBytes(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int) -> Int

@_cdecl("LLVMFuzzerCustomMutator")
public func mutate(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int, _ seed: UInt32) -> Int {
  var random = SeededRandom(seed: Int(seed))
  var bytes = Array(UnsafeBufferPointer(start: start, count: count))
  guard random.chance(0.5), bytes.replaceNumber(using: &random), bytes.count <= capacity else {
    return mutateBytes(start, count, capacity)
  }
  start.update(from: bytes, count: bytes.count)
  return bytes.count
}
