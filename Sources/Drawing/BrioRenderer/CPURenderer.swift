import BrioKernelInterface

/// It reuses the coverage of shapes and the pixels of effects that have not changed since the frame before, and
/// repaints only where something has.
package final class CPURenderer: Renderer {
  private var session: RenderSession
  private var lastFrame: (bitmap: Bitmap, background: UInt32, steps: [Step])?
  /// What was asked for that frame, and what it was charged, so that a repeat needs no plan.
  private var lastCall: (key: Fingerprint, work: Double)?

  package init(threads: Int? = nil, tier: CPUTier = .current) {
    session = RenderSession(kernels: tier.kernels, threads: threads)
  }

  package func render(
    _ picture: Picture, width: Int, height: Int, background: RGBA = .clear, within allowance: inout Allowance
  ) throws -> Bitmap {
    var key = picture.fingerprint
    key.add(width, height)
    key.add(background)
    key.add(allowance.work, allowance.bytes)
    if let lastCall, lastCall.key == key, let lastFrame {
      allowance.work -= lastCall.work
      return lastFrame.bitmap
    }
    (session.heedsCancellation, session.meter) = (true, Meter(allowance))
    let bitmap = draw(picture, width: width, height: height, background: background)
    let meter = session.meter
    // Old coverage cannot be dropped within a frame, so only a little of it is kept.
    if Task.isCancelled || meter.isSpent || session.coverages.previousBytes > allowance.bytes / 8 {
      (session, lastFrame) = (RenderSession(kernels: session.kernels, threads: session.threadCount), nil)
    }
    try Task.checkCancellation()
    if let excess = meter.excess { throw excess }
    allowance.work -= meter.total.work
    lastCall = (key, meter.total.work)
    return bitmap
  }

  package func render(_ picture: Picture, width: Int, height: Int, background: RGBA = .clear) -> Bitmap {
    (session.heedsCancellation, session.meter) = (false, Meter(.unlimited))
    return draw(picture, width: width, height: height, background: background)
  }

  private func draw(_ picture: Picture, width: Int, height: Int, background: RGBA) -> Bitmap {
    precondition(min(width, height) >= 1 && max(width, height) <= Bitmap.maximumSide, "The size is out of range.")
    lastCall = nil
    let backgroundPixel = background.premultipliedPixel
    let plan = Plan(
      picture, transform: .identity, width: width, height: height, background: backgroundPixel,
      expectedSteps: (lastFrame?.steps.count ?? 0) + 8, session: session)
    guard !session.meter.isSpent else { return .standIn }

    var bitmap: Bitmap
    var damage = Damage(surface: plan.surface, coverages: session.coverages.bySlot)
    if let last = lastFrame.take(), last.bitmap.width == width, last.bitmap.height == height,
      last.background == backgroundPixel
    {
      bitmap = last.bitmap
      damage.addDifferences(between: last.steps, and: plan.steps)
    } else {
      bitmap = Bitmap(uninitializedWidth: width, height: height, isLasting: true)
      damage.addEverything()
    }
    plan.composite(damage, into: &bitmap)
    lastFrame = (bitmap, backgroundPixel, plan.steps)
    session.endFrame()
    return bitmap
  }
}
