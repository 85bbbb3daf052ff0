import BrioGeometry

/// Open subpaths count as closed. Where a point is not finite, or edges cross hundreds of thousands of times, the
/// result is the first path.
extension Path {
  /// The outline of what either path fills.
  public func union(_ other: Path, eoFill: Bool = false) -> Path { combined(.union, with: [other], eoFill: eoFill) }

  /// The outline of what both paths fill.
  public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
    combined(.intersection, with: [other], eoFill: eoFill)
  }

  /// The outline of what this path fills and the other does not.
  public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
    combined(.subtraction, with: [other], eoFill: eoFill)
  }

  /// The outline of what one of the paths fills, but not both.
  public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
    combined(.exclusion, with: [other], eoFill: eoFill)
  }

  /// The outline of what the path fills, with no crossings, so that both fill rules agree on it.
  public func normalized(eoFill: Bool = true) -> Path { combined(.union, with: [], eoFill: eoFill) }

  private func combined(_ combination: Combination, with others: [Path], eoFill: Bool) -> Path {
    let regions = [bezier] + others.map(\.bezier)
    return Path(bezier: BezierPath(combination, of: regions, rule: eoFill ? .evenOdd : .nonZero) ?? bezier)
  }
}
