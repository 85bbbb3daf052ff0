/// A binary heap of events, earliest first.
@MainActor
struct EventQueue {
  private var heap: [StageClock.Event] = []
  private var sweepCount: Int = 64

  /// The earliest that is not cancelled.
  mutating func first() -> StageClock.Event? {
    while let event = heap.first, event.action == nil { removeFirst() }
    return heap.first
  }

  mutating func insert(_ event: StageClock.Event) {
    if heap.count >= sweepCount { sweep() }
    heap.append(event)
    var child = heap.count - 1
    while child > 0, Self.precedes(heap[child], heap[(child - 1) / 2]) {
      heap.swapAt(child, (child - 1) / 2)
      child = (child - 1) / 2
    }
  }

  mutating func removeFirst() {
    heap.swapAt(0, heap.count - 1)
    heap.removeLast()
    var parent = 0
    while 2 * parent + 1 < heap.count {
      var child = 2 * parent + 1
      if child + 1 < heap.count, Self.precedes(heap[child + 1], heap[child]) { child += 1 }
      guard Self.precedes(heap[child], heap[parent]) else { return }
      heap.swapAt(parent, child)
      parent = child
    }
  }

  /// Actions are let go of too, since a timer and its event keep each other alive.
  func cancelAll() {
    for event in heap { event.cancel() }
  }

  /// Cancelled events in the far future would otherwise pile up. A sorted array is a heap.
  private mutating func sweep() {
    heap = heap.filter { $0.action != nil }.sorted(by: Self.precedes)
    sweepCount = 64 + 2 * heap.count
  }

  private static func precedes(_ first: StageClock.Event, _ second: StageClock.Event) -> Bool {
    (first.time, first.number) < (second.time, second.number)
  }
}
