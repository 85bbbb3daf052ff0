import BrioFiles
import BrioPicture
import BrioText

/// One pass from a document's elements to a picture.
final class Painter {
  /// What an element takes from those around it.
  struct Scope {
    var style: Style
    var ruler: Ruler
    /// From the element's coordinates to the page's.
    var toPage: Affine = .identity
    /// Inside a `clipPath`, shapes are only filled, in black.
    var isClip: Bool = false
    /// Whether it is part of a mask, a pattern or the like, and so cannot be tapped.
    var isResource: Bool = false
    /// What `context-fill` and `context-stroke` stand for.
    var context: PaintContext?
    var restyling = Restyling()
    /// The elements with an id that lie around it, from the outside in.
    var owners: [Int] = []
  }

  /// An element's ink, and the box of its geometry, which takes no account of strokes and clips.
  struct Drawn {
    var picture = Picture()
    var box: Rect = .null

    func placed(by transform: Affine) -> Drawn {
      Drawn(picture: picture.placed(by: transform), box: transform.apply(box))
    }
  }

  struct Page {
    let picture: Picture
    let size: Point
  }

  let tree: Tree
  let resources: Resources
  let findings: Findings
  var restylings: [Int: Restyling] = [:]
  /// If set, it gathers every shape that is drawn.
  var regions: [Region]?
  /// Only the first search for each is slow.
  var soughtFonts: Set<FontRequest> = []
  /// The elements that are being drawn or followed. A reference to one of them would never end.
  private var active: Set<Int> = []
  private var styles: [Int: Style] = [:]
  private var rootRuler = Ruler(viewport: .zero, rootViewport: .zero)

  init(_ tree: Tree, resources: Resources, findings: Findings) {
    (self.tree, self.resources, self.findings) = (tree, resources, findings)
  }

  /// - Parameter size: That of the viewport, if it is not the document's own.
  func page(size: Point?) throws -> Page {
    let stated = size ?? tree.statedSize
    // A document with no size is laid out in a browser's default one, and then takes the room that it fills.
    let viewport = stated ?? Point(300, 150)
    rootRuler = Ruler(viewport: viewport, rootViewport: viewport)
    rootRuler.rootFontSize = style(of: 0).inherited.fontSize
    let outside = Element(name: "", line: 0, parent: nil, previousSibling: nil, attributes: [:])
    let drawn = try draw(0, in: Scope(style: Style(outside, parent: nil, ruler: rootRuler), ruler: rootRuler))
    let reach = Point(drawn.box.maxX, drawn.box.maxY)
    let page = stated ?? (min(reach.x, reach.y) > 0 && max(reach.x, reach.y) < 1e15 ? reach : viewport)
    let clip = Layer.Clip(Outline(rect: Rect(width: page.x, height: page.y)))
    let background = style(of: 0).color(.backgroundColor, default: .clear)
    var picture = Picture()
    if background.alpha > 0 {
      picture.append(Drawing(clip.outline, paint: .color(background), opacity: style(of: 0).opacity))
    }
    picture.append(Layer(drawn.picture, clip: clip, isIsolated: true))
    return Page(picture: picture, size: page)
  }

  /// The style that an element has where it stands in the document, which is what a resource goes by.
  func style(of index: Int) -> Style {
    if let known = styles[index] { return known }
    let element = tree.elements[index]
    let style = Style(element, parent: element.parent.map(style), ruler: rootRuler)
    styles[index] = style
    return style
  }

  /// The scope for the content of a mask, a pattern or the like, which is used from `scope`.
  func scope(ofResource index: Int, usedFrom scope: Scope) -> Scope {
    var inner = Scope(style: style(of: index), ruler: scope.ruler, toPage: scope.toPage, isResource: true)
    inner.ruler.fontSize = inner.style.inherited.fontSize
    return inner
  }

  /// The scope of an element that lies in `outer`.
  func scope(of index: Int, in outer: Scope) -> Scope {
    var scope = outer
    scope.style = Style(tree.elements[index], parent: outer.style, ruler: outer.ruler)
    scope.ruler.fontSize = scope.style.inherited.fontSize
    if let own = restylings[index] { scope.restyling = own.inheriting(from: outer.restyling) }
    if regions != nil, tree.elements[index]["id"] != nil { scope.owners.append(index) }
    return scope
  }

  /// Works on a referenced element. Nil if the reference is circular.
  func following<Result>(_ index: Int, levels: Int = 3, _ work: () throws -> Result?) throws -> Result? {
    let element = tree.elements[index]
    guard active.insert(index).inserted else {
      findings.warn("A <\(element.name.excerpt)> refers to itself, so that reference is ignored.", at: element)
      return nil
    }
    defer {
      active.remove(index)
      findings.leave(levels: levels)
    }
    try findings.enter(element, levels: levels)
    try findings.charge(32 + element.visitingWork, at: element)
    return try work()
  }

  /// Draws an element in its parent's coordinates.
  ///
  /// - Parameter user: The `use` that refers to it, which may give it a size.
  func draw(_ index: Int, in outer: Scope, user: Element? = nil) throws -> Drawn {
    let element = tree.elements[index]
    guard element.isDrawable(isUsed: user != nil, inClip: outer.isClip), element.passesConditions else {
      return Drawn()
    }
    return try following(index, levels: 1) {
      var scope = scope(of: index, in: outer)
      try findings.charge(scope.style.inherited.work, at: element)
      guard scope.style[.display] != "none" || element.name == "symbol" else { return nil }
      let usesBox =
        scope.style[.transformBox]?.hasSuffix("-box") == true && scope.style[.transformBox] != "view-box"
      var transform = element.name == "symbol" || usesBox ? .identity : scope.transform()
      if element.name == "use" { transform = scope.offset(of: element).then(transform) }
      scope.toPage = transform.then(outer.toPage)
      let firstRegion = regions?.count ?? 0
      let drawn = try withEffects(content(of: index, scope, user: user), of: index, scope)
      // These turn about the element's box, which is known only now.
      let late = (usesBox ? scope.transform(box: drawn.box) : .identity)
        .then(restylings[index]?.transform(about: drawn.box.center, in: scope.toPage) ?? .identity)
      if late != .identity { moveRegions(from: firstRegion, by: late, in: scope.toPage) }
      return drawn.placed(by: late.then(transform))
    } ?? Drawn()
  }

  func drawChildren(of index: Int, in scope: Scope) throws -> Drawn {
    var all = Drawn()
    for child in tree.elements[index].children {
      let drawn = try draw(child, in: scope)
      all.picture.append(contentsOf: drawn.picture)
      all.box = all.box.union(drawn.box)
    }
    return all
  }

  private func content(of index: Int, _ scope: Scope, user: Element?) throws -> Drawn {
    let element = tree.elements[index]
    switch element.name {
    case "g", "a": return try drawChildren(of: index, in: scope)
    case "svg", "symbol": return try drawViewport(index, scope, user: user)
    case "use": return try drawUse(element, scope)
    case "switch":
      let chosen = element.children.first {
        tree.elements[$0].isDrawable(isUsed: false, inClip: false) && tree.elements[$0].passesConditions
          && tree.elements[$0].name != "foreignObject"
      }
      return try chosen.map { try draw($0, in: scope) } ?? Drawn()
    case "image": return try drawImage(element, scope)
    case "text": return try drawText(index, scope)
    case "foreignObject", "flowRoot":
      findings.warn("<\(element.name)> is not drawn; export it as paths or plain text.", at: element)
      return Drawn()
    default: return try drawShape(element, scope)
    }
  }
}

extension Picture {
  func placed(by transform: Affine) -> Picture {
    guard transform != .identity, !isEmpty else { return self }
    guard items.count == 1, case .drawing(var drawing) = items[0].content else {
      return Picture(Layer(self, transform: transform))
    }
    drawing.transform = drawing.transform.then(transform)
    return Picture(drawing)
  }

  func clipped(to rect: Rect) -> Picture {
    rect.contains(bounds) ? self : Picture(Layer(self, clip: Layer.Clip(Outline(rect: rect))))
  }
}
