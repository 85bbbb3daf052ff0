import SwiftUI
import Testing

private final class Model: ObservableObject {
  @Published var count = 0
}

@MainActor
struct CombineTests {
  func values<P: Publisher>(of publisher: P, while act: () -> Void = {}) -> [P.Output] where P.Failure == Never {
    var values: [P.Output] = []
    let subscription = publisher.sink { values.append($0) }
    act()
    subscription.cancel()
    return values
  }

  @Test func operatorsAgreeWithThoseOfSequences() {
    let numbers = [1, 1, 2, 3, 3, 4, 5, 6]
    let chain = numbers.publisher.dropFirst(2).filter { $0 != 4 }.map { $0 * 10 }.prefix(4)
    #expect(values(of: chain) == Array(numbers.dropFirst(2).filter { $0 != 4 }.map { $0 * 10 }.prefix(4)))
    #expect(values(of: numbers.publisher.removeDuplicates().scan(0, +)) == [1, 3, 6, 10, 15, 21])
    #expect(values(of: ["1", "x"].publisher.compactMap { Int($0) }) == [1])
    #expect(values(of: [1, nil, nil].publisher.map { $0 }.removeDuplicates()) == [1, nil])
  }

  @Test func combineLatestWaitsForBoth() {
    let (letters, numbers) = (CurrentValueSubject<String, Never>("a"), PassthroughSubject<Int, Never>())
    let pairs = values(of: letters.combineLatest(numbers) { "\($0)\($1)" }) {
      letters.value = "b"
      numbers.send(1)
      letters.send("c")
    }
    #expect(pairs == ["b1", "c1"])
  }

  @Test func subscriptionEndsWhenItIsLetGo() {
    let subject = PassthroughSubject<Int, Never>()
    var (kept, seen) = (Set<AnyCancellable>(), [Int]())
    subject.sink { seen.append($0) }.store(in: &kept)
    subject.send(1)
    kept.removeAll()
    subject.send(2)
    #expect(seen == [1])
  }

  @Test func publishedPropertySpeaksBeforeItChanges() {
    let model = Model()
    #expect(values(of: model.objectWillChange.map { model.count }) { model.count = 5 } == [0])
    #expect(values(of: model.$count.map { [$0, model.count] }) { model.count = 6 } == [[5, 5], [6, 5]])
    #expect(values(of: model.objectWillChange) { Just(9).assign(to: &model.$count) }.count == 1)
    #expect(model.count == 9)
  }

  @Test func delayAndDebounceFollowTheClock() async throws {
    let log = try await Recorder.log(until: 9) { r in
      let keys = PassthroughSubject<String, Never>()
      keys.debounce(for: .milliseconds(300), scheduler: RunLoop.main).sink(receiveValue: r.note)
        .store(in: &r.subscriptions)
      Just("late").delay(for: 2, scheduler: DispatchQueue.main).sink(receiveValue: r.note).store(in: &r.subscriptions)
      for (key, time) in [("a", 0.1), ("b", 0.2), ("c", 1)] { r.clock.schedule(at: time) { keys.send(key) } }
    }
    #expect(log == ["b@500", "c@1300", "late@2000"])
  }

  @Test func timerPublisherStopsThroughItsUpstream() async throws {
    let log = try await Recorder.log(until: 9) { r in
      let timer = Timer.publish(every: 1, on: .main, in: .common).autoconnect()
      timer.sink { r.note($0.timeIntervalSinceReferenceDate) }.store(in: &r.subscriptions)
      r.clock.schedule(at: 2.5) { timer.upstream.connect().cancel() }
    }
    #expect(log == ["1001.0@1000", "1002.0@2000"])
  }

  @Test func oneTimerPublisherTicksApartForEachStage() async throws {
    let timer = Timer.publish(every: 1, on: .main, in: .common).autoconnect()
    let (first, second) = (Recorder(), Recorder())
    for r in [first, second] { r.clock.run { timer.sink { _ in r.note("tick") }.store(in: &r.subscriptions) } }
    try await first.clock.advance(to: 2)
    try await second.clock.advance(to: 1)
    #expect(first.log == ["tick@1000", "tick@2000"])
    #expect(second.log == ["tick@1000"])
  }

  @Test func sharedPublisherDoesItsWorkOnceAndMulticastWaitsToBeConnected() {
    let source = PassthroughSubject<Int, Never>()
    var (work, seen) = (0, [Int]())
    let shared = source.map {
      work += 1
      return $0
    }.share()
    let subscriptions = (0..<2).map { _ in shared.sink { seen.append($0) } }
    source.send(1)
    for subscription in subscriptions { subscription.cancel() }
    source.send(2)
    #expect(work == 1 && seen == [1, 1])
    let waiting = [3, 4].publisher.multicast(subject: PassthroughSubject())
    #expect(values(of: waiting).isEmpty && values(of: waiting) { _ = waiting.connect() } == [3, 4])
  }

  @Test func multicastConnectsItselfForItsFirstSubscriber() {
    #expect(values(of: [3, 4].publisher.multicast(subject: PassthroughSubject()).autoconnect()) == [3, 4])
  }
}
