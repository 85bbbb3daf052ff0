/// Bounds on what a file may ask for. With the defaults, a frame of up to 4K is drawn or refused within 1 GiB and about
/// 10 s of one core.
public struct Limits: Hashable, Sendable {
  /// The size of one file as stored.
  public var fileBytes: Int = 128 << 20
  /// The size of what one compressed file or archive unpacks to.
  public var decompressedBytes: Int = 256 << 20
  /// The keys and values in one parsed document.
  public var documentValues: Int = 16_000_000
  /// How deep a file's parts may lie inside one another. Raising this calls for a larger stack than 512 KB.
  public var nesting: Int = 128
  /// The work in one frame once all repeats and references are expanded, counted in path vertices.
  public var expandedWork: Int = 10_000_000
  /// The work of drawing one frame, as the times that a million pixels could be painted over with a flat colour instead.
  /// `RenderOptions` applies this, and allows more in proportion where it asks for a frame larger than 4K.
  public var overdraw: Int = 50_000
  /// The memory that a loaded file and the drawing of one frame hold together. It grows with a frame as `overdraw` does.
  public var memoryBytes: Int = 700 << 20
  /// The length of an animation, in frames.
  public var animationFrames: Int = 2_000_000
  /// The pixels in one image or frame.
  public var pixels: Int = 128_000_000
  /// The steps in one run of one expression. A step is about one operator, name or array element.
  public var expressionSteps: Int = 2_000_000
  /// The steps of all the expressions of one frame together.
  public var frameExpressionSteps: Int = 20_000_000
  /// How deep an expression's syntax, calls and references may nest. Each level takes up to about 2 KB of stack.
  public var expressionDepth: Int = 1000
  /// The memory that one run of one expression may ask for in all.
  public var expressionBytes: Int = 16 << 20

  /// The defaults.
  public init() {}

  /// Refuses a file that would take more than `memoryBytes` to load.
  package func check(memory bytes: Int, at location: @autoclosure () -> String) throws {
    guard bytes > memoryBytes else { return }
    throw BrioError(
      .limitExceeded, "The file needs over \(memoryBytes) bytes of memory (Limits.memoryBytes).", at: location())
  }
}
