#if Window
  import Brio
  internal import CSDL

  /// The default audio device. It is open only around sounds, since an open device keeps a thread busy.
  final class SDLSpeaker {
    /// The seconds of silence that go before a sound, so that a late frame leaves no gap in it.
    private static let cushion: Double = 0.05
    /// If the device falls this many seconds behind, samples are dropped.
    private static let backlogLimit: Double = 0.5
    private static let secondsKeptOpen: Double = 3

    private let device: SDL_AudioDeviceID
    private var closingTime: Double = .infinity

    /// Nil if there is no device.
    init?() {
      guard SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 else { return nil }
      var format = SDL_AudioSpec()
      (format.freq, format.format) = (Int32(Soundtrack.sampleRate), SDL_AudioFormat(AUDIO_F32SYS))
      (format.channels, format.samples) = (2, 512)
      let device = SDL_OpenAudioDevice(nil, 0, &format, nil, 0)
      guard device != 0 else {
        SDL_QuitSubSystem(SDL_INIT_AUDIO)
        return nil
      }
      self.device = device
      SDL_PauseAudioDevice(device, 0)
    }

    deinit {
      SDL_CloseAudioDevice(device)
      SDL_QuitSubSystem(SDL_INIT_AUDIO)
    }

    var isIdle: Bool { wallTime > closingTime }

    func play(_ samples: [SIMD2<Float>]) {
      let rate = Double(Soundtrack.sampleRate)
      let backlog = Double(SDL_GetQueuedAudioSize(device)) / Double(MemoryLayout<SIMD2<Float>>.stride) / rate
      closingTime = wallTime + Self.secondsKeptOpen
      guard backlog < Self.backlogLimit else { return }
      let silence: [SIMD2<Float>] = Array(repeating: .zero, count: backlog == 0 ? Int(Self.cushion * rate) : 0)
      _ = (silence + samples).withUnsafeBytes { SDL_QueueAudio(device, $0.baseAddress, UInt32($0.count)) }
    }
  }
#endif
