import Brio
import Foundation
import Synchronization

/// The inputs that the jobs of a batch used last, before any value is set in them.
final class TemplateCache: Sendable {
  struct Key: Hashable {
    let input: String
    let choices: [String?]
    let assets: URL?
    let fonts: FontSettings
    let limits: Limits
  }

  /// Its lock has other jobs wait for the one that loads it.
  private final class Slot: Sendable {
    let content: Mutex<(template: Result<any Renderable, any Error>, files: [String: String])?> = Mutex(nil)
  }

  /// Bounds the memory of a batch in which each job has an input of its own.
  private static let capacity: Int = 32

  /// The most recently used is last.
  private let slots: Mutex<[(key: Key, slot: Slot)]> = Mutex([])

  func template<Template: Renderable>(for key: Key, load: () throws -> Template) throws -> Template {
    let slot: Slot = slots.withLock { slots in
      let slot: Slot = slots.lastIndex { $0.key == key }.map { slots.remove(at: $0).slot } ?? Slot()
      slots = slots.suffix(Self.capacity - 1) + [(key, slot)]
      return slot
    }
    let loaded: (template: Result<any Renderable, any Error>, files: [String: String]) = slot.content.withLock {
      if let known = $0 { return known }
      let trace: FileTrace = FileTrace()
      let template: Result<any Renderable, any Error> = Result {
        try FileTrace.$current.withValue(trace, operation: load)
      }
      $0 = (template, trace.inputs)
      return (template, trace.inputs)
    }
    FileTrace.current?.noteReading(loaded.files)
    return try loaded.template.get() as? Template ?? load()
  }
}

extension Settings {
  /// What `load` makes of the input, which the jobs of a batch share.
  func template<Template: Renderable>(_ load: () throws -> Template) throws -> Template {
    // An unchanged Lottie gathers the warnings of all who play it, and another job's must not fail this one.
    guard let templates, !(rendering.isStrict && stage.parameters.isEmpty && isLottie) else { return try load() }
    let key: TemplateCache.Key = TemplateCache.Key(
      input: inputs[0], choices: [animationID, themeID], assets: assets, fonts: stage.fonts, limits: limits)
    return try templates.template(for: key, load: load)
  }
}
