import BrioKernelInterface

/// The steps of some items that stand still, which later frames copy instead of planning them.
final class KeptSteps {
  /// What is known of some items in one place.
  enum History {
    /// They have been planned there once.
    case seen
    case kept(KeptSteps)
    case cannotBeKept
  }

  /// See `Plan.append`.
  private(set) var steps: [Step]
  let coverageSlots: [Int]
  let cost: Meter.Cost
  /// Holds their gradients.
  private let arena = Arena(firstBlock: 512)

  /// Nil if a paint lasts only for one frame.
  init?(_ planned: ArraySlice<Step>, coverageSlots: [Int], cost: Meter.Cost) {
    (steps, self.coverageSlots, self.cost) = (Array(planned), coverageSlots, cost)
    for index in steps.indices {
      steps[index].parent = max(steps[index].parent - planned.startIndex, -1)
      steps[index].end -= planned.startIndex
      switch steps[index].action {
      case .draw(.solid, _), .clip, .group, .mask: break
      case .draw(.gradient(let gradient), let isOpaque):
        steps[index].action = .draw(.gradient(gradient.pointee.copied(to: arena)), isOpaque: isOpaque)
      case .draw, .transformColors: return nil
      }
    }
  }
}

extension Plan {
  /// A long list is kept in stretches of this length, so that one item's change leaves the other stretches alone.
  static let itemsKeptTogether: Int = 32

  /// Adds the steps that were kept for some line art in this context, or else lets `plan` add them.
  @inline(__always)
  func addKeepingSteps(of content: Fingerprint, _ context: Context, plan: () -> Void) {
    let key = key(of: content, in: context)
    switch session.keptSteps.value(for: key) {
    case .kept(let kept):
      session.meter.spend(kept.cost.work, keeping: kept.cost.bytes)
      session.coverages.useAgain(kept.coverageSlots)
      append(kept.steps, context)
    // Steps are kept once, for the outermost items that stand still.
    case .seen where !session.isKeepingSteps: keepSteps(as: key, plan: plan)
    case .seen, .cannotBeKept: plan()
    case nil:
      session.keptSteps.insert(.seen, bytes: 0, for: key)
      plan()
    }
  }

  /// Hands `plan` those stretches of a long list whose steps have not been kept.
  func addInStretches(_ items: ArraySlice<Picture.Item>, _ context: Context, plan: (ArraySlice<Picture.Item>) -> Void) {
    for start in stride(from: items.startIndex, to: items.endIndex, by: Self.itemsKeptTogether) {
      let stretch = items[start..<min(start + Self.itemsKeptTogether, items.endIndex)]
      var (content, isLineArt) = (Fingerprint(), true)
      for item in stretch {
        content.add(item.fingerprint)
        isLineArt = isLineArt && item.isLineArt
      }
      if isLineArt { addKeepingSteps(of: content, context) { plan(stretch) } } else { plan(stretch) }
    }
  }

  @inline(never)
  private func keepSteps(as key: Fingerprint, plan: () -> Void) {
    let (first, firstUse, before) = (steps.count, session.coverages.uses.count, session.meter.total)
    session.isKeepingSteps = true
    plan()
    session.isKeepingSteps = false
    guard !session.meter.isSpent else { return }
    let kept = KeptSteps(
      steps[first...], coverageSlots: Array(session.coverages.uses[firstUse...]),
      cost: Meter.Cost(work: session.meter.total.work - before.work, bytes: session.meter.total.bytes - before.bytes))
    session.keptSteps.insert(kept.map { .kept($0) } ?? .cannotBeKept, bytes: 0, for: key)
  }

  private func key(of content: Fingerprint, in context: Context) -> Fingerprint {
    var key = content
    key.add(context.transform)
    context.visible.add(to: &key)
    key.add(bits: context.opacity.bitPattern, UInt64(context.blend.rawValue))
    key.add(context.signature)
    key.add(pixelBounds.width, pixelBounds.height)
    return key
  }
}

extension GradientSource {
  fileprivate func copied(to arena: Arena) -> UnsafePointer<GradientSource> {
    var (copy, count) = (self, 1)
    while segments[count - 1].end <= 2 { count += 1 }
    copy.segments = arena.store(all: Array(UnsafeBufferPointer(start: segments, count: count)))
    return arena.store(copy)
  }
}
