/// Makes a type `Animatable`, with all of its stored variables as the data.
@attached(extension, conformances: Animatable) @attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "BrioMacros", type: "AnimatableMacro")

/// Leaves a variable out of the data that `@Animatable` makes.
@attached(peer)
public macro AnimatableIgnored() = #externalMacro(module: "BrioMacros", type: "AnimatableIgnoredMacro")

/// The data of a type that has `@Animatable`. Only the macro's own code uses it.
public struct AnimatableProperties: VectorArithmetic {
  /// Those that one operand lacks count as zero.
  private var values: [any VectorArithmetic] = []

  public static var zero: Self { Self() }
  public static func + (lhs: Self, rhs: Self) -> Self {
    guard lhs.values.count == rhs.values.count else { return lhs.values.isEmpty ? rhs : lhs }
    return Self(values: zip(lhs.values, rhs.values).map { $0.adding(erased: $1) })
  }
  public static func - (lhs: Self, rhs: Self) -> Self { lhs + rhs.scaled(by: -1) }
  public static func == (lhs: Self, rhs: Self) -> Bool { (lhs - rhs).magnitudeSquared == 0 }
  public mutating func scale(by rhs: Double) {
    for index in values.indices { values[index].scale(by: rhs) }
  }
  public var magnitudeSquared: Double { values.reduce(0) { $0 + $1.magnitudeSquared } }

  /// Adds a property's data after those that it has.
  public mutating func append(_ property: some Animatable) { values.append(property.animatableData) }
  /// Adds a property that is its own data.
  @_disfavoredOverload
  public mutating func append(_ property: some VectorArithmetic) { values.append(property) }

  /// Gives a property the data at a position.
  public func assign<Property: Animatable>(_ index: Int, to property: inout Property) {
    assignData(index, to: &property.animatableData)
  }
  /// Gives a property that is its own data the value at a position.
  @_disfavoredOverload
  public func assign(_ index: Int, to property: inout some VectorArithmetic) { assignData(index, to: &property) }

  private func assignData<Data: VectorArithmetic>(_ index: Int, to data: inout Data) {
    data = (values.indices.contains(index) ? values[index] as? Data : nil) ?? .zero
  }
}

extension VectorArithmetic {
  fileprivate func adding(erased other: Any) -> any VectorArithmetic { self + (other as? Self ?? Self.zero) }
}
