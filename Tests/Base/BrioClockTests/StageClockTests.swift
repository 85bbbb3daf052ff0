import SwiftUI
import Testing

@MainActor
struct StageClockTests {
  @Test func eventsFireByTimeAndThenByOrderOfScheduling() async throws {
    let times = (0..<500).map { Double($0 * 37 % 50) }
    var fired: [Int] = []
    let clock = StageClock(startDate: .distantPast, seed: 0)
    let events = times.indices.map { index in clock.schedule(at: times[index]) { fired.append(index) } }
    for index in stride(from: 0, to: 500, by: 3) { events[index].cancel() }
    try await clock.advance(to: 50)
    #expect(fired == times.indices.filter { $0 % 3 != 0 }.sorted { (times[$0], $0) < (times[$1], $1) })
  }

  @Test func repeatingTimerFiresAtExactMultiplesUntilInvalidated() async throws {
    let log = try await Recorder.log(until: 9) { r in
      Timer.scheduledTimer(withTimeInterval: 0.1, repeats: true) { timer in
        r.note("tick")
        if r.log.count == 3 { timer.invalidate() }
      }
    }
    #expect(log == ["tick@100", "tick@200", "tick@300"])
  }

  @Test func roundingDoesNotMakeATickLateForItsFrame() async throws {
    let log = try await Recorder.log(until: 18.0 / 60) { r in
      Timer.scheduledTimer(withTimeInterval: 0.1, repeats: true) { _ in r.note("tick") }
    }
    #expect(log.count == 3)
  }

  @Test func timerWaitsForARunLoopAndFollowsItsFireDate() async throws {
    let log = try await Recorder.log(until: 9) { r in
      _ = Timer(timeInterval: 1, repeats: false) { _ in r.note("never added") }
      RunLoop.main.add(Timer(timeInterval: 1, repeats: false) { _ in r.note("added") }, forMode: .common)
      Timer.scheduledTimer(withTimeInterval: 1, repeats: false) { _ in r.note("moved") }.fireDate = .now + 4
    }
    #expect(log == ["added@1000", "moved@4000"])
  }

  @Test func dispatchQueuesFollowTheClock() async throws {
    let log = try await Recorder.log(until: 9) { r in
      DispatchQueue.main.asyncAfter(deadline: .now() + 0.5) {
        r.note("outer")
        DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(250)) { r.note("inner") }
      }
      let item = DispatchWorkItem { r.note("cancelled") }
      DispatchQueue.main.asyncAfter(deadline: .now() + 0.1, execute: item)
      item.cancel()
      DispatchQueue.main.asyncAfter(deadline: .distantFuture) { r.note("never") }
      DispatchQueue.global().async { DispatchQueue.main.async { r.note("back") } }
    }
    #expect(log == ["back@0", "outer@500", "inner@750"])
  }

  @Test func datesCountFromTheStartDate() async throws {
    let recorder = Recorder()
    let start = recorder.clock.run { Date() }
    try await recorder.clock.advance(to: 2.5)
    recorder.clock.run {
      #expect(Date.now.timeIntervalSinceReferenceDate == 1002.5)
      #expect(CFAbsoluteTimeGetCurrent() == 1002.5)
      #expect(start.timeIntervalSinceNow == -2.5)
      #expect(Date(timeIntervalSinceNow: 1) == start + 3.5)
    }
  }

  @Test func workThatSchedulesItselfAtOnceDoesNotStopTime() async throws {
    let log = try await Recorder.log(until: 1) { r in
      @MainActor func spin() { DispatchQueue.main.async { spin() } }
      spin()
      Timer.scheduledTimer(withTimeInterval: 0, repeats: true) { _ in }
      DispatchQueue.main.asyncAfter(deadline: .now() + 1) { r.note("reached") }
    }
    #expect(log == ["reached@1000"])
  }

  @Test func outsideAStageTheStandInsAreReal() async throws {
    #expect(abs(Date().timeIntervalSince1970 - Double(time(nil))) < 3600)
    #expect(UUID() != UUID())
    await withCheckedContinuation { done in
      _ = Timer.scheduledTimer(withTimeInterval: 0.001, repeats: false) { _ in
        DispatchQueue.global().asyncAfter(deadline: .now() + 0.001) { done.resume() }
      }
    }
    try await Task { try await Task.sleep(for: .milliseconds(1)) }.value
  }
}
