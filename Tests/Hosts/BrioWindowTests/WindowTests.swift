#if Window
  import Brio
  import BrioWindow
  import Fixtures
  import Testing

  /// A process has one window at a time.
  @MainActor @Suite(.serialized) struct WindowTests {
    private struct Ticker: View {
      let times: Box<[Double]>
      var delay: UInt32 = 0

      var body: some View {
        TimelineView(.animation) { timeline in
          Canvas { _, _ in
            usleep(delay)
            times.value.append(timeline.date.timeIntervalSinceReferenceDate)
          }
        }
      }
    }

    private struct Fader: View {
      let isOn: Box<Bool>
      let log: Log

      var body: some View { Level(animatableData: isOn.value ? 1 : 0, log: log) }
    }

    private struct Level: View, Animatable {
      nonisolated var animatableData: Double
      let log: Log

      var body: some View { Canvas { _, _ in log.levels.append(animatableData) } }
    }

    @MainActor private final class Log {
      var levels: [Double] = []
    }

    @Test func sceneThatIsTooSlowRunsEveryFrameOfTheGrid() async throws {
      let times = Box<[Double]>([])
      try await whilePlaying(Ticker(times: times, delay: 25_000), options: PlayOptions(frameRate: 100)) {
        try await eventually("twenty frames") { times.value.count >= 20 }
      }
      #expect(Array(times.value.prefix(20)) == (0..<20).map { Double($0) / 100 })
    }

    @Test func restingSceneDrawsNothingAndAnimatesFromWhenItIsWoken() async throws {
      let (isOn, log) = (Box(false), Log())
      try await whilePlaying(Fader(isOn: isOn, log: log), options: PlayOptions(frameRate: 50)) {
        try await Task.sleep(for: .seconds(0.6))
        #expect(log.levels == [0])
        withAnimation(.linear(duration: 0.2)) { isOn.value = true }
        try await eventually("the animation ends") { log.levels.last == 1 }
      }
      // Rounding can put the end a hair after the last frame, which is then drawn twice.
      let (levels, steps) = (log.levels.map { ($0 * 1000).rounded() }, (0...10).map { Double($0) * 100 })
      #expect(levels == steps || levels == steps + [1000])
    }

    @Test func taskThatWaitsForTheOutsideWakesTheScene() async throws {
      let (stream, outside) = AsyncStream<Int>.makeStream()
      let received = Box<[Int]>([])
      struct Listener: View {
        let stream: AsyncStream<Int>
        let received: Box<[Int]>

        var body: some View { Color.red.task { for await number in stream { received.value.append(number) } } }
      }
      try await whilePlaying(Listener(stream: stream, received: received)) {
        for number in 1...2 {
          try await Task.sleep(for: .seconds(0.1))
          outside.yield(number)
          try await eventually("the task goes on") { received.value.last == number }
        }
      }
    }

    @Test func secondWindowIsRefused() async throws {
      try await whilePlaying(Color.red) {
        let error = await #expect(throws: BrioError.self) { try await Stage { Color.blue }.play() }
        #expect(error?.message.contains("already open") == true)
      }
    }
  }
#endif
