/// A view that `brio` can show: the first in a scene, unless the scene has an app.
@freestanding(declaration)
public macro Preview(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) =
  #externalMacro(module: "BrioMacros", type: "PreviewMacro")

/// A preview with a layout.
@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewTrait, _ additionalTraits: PreviewTrait...,
  @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "BrioMacros", type: "PreviewMacro")

/// Lets a variable at the top of a preview use `@State` and the like.
@attached(peer)
public macro Previewable() = #externalMacro(module: "BrioMacros", type: "MarkMacro")

/// Adds a value to `EnvironmentValues` or `ContainerValues`, with the variable's initial value as its default.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "BrioMacros", type: "EntryMacro")
