import BrioGallery

/// The gallery's HTML. It loads nothing but its own videos and posters, and works without its script.
struct GalleryPage {
  static let mediaFolder: String = "brio-media"
  /// What tells an older gallery from someone else's page.
  static let signature: String = #"<meta name="generator" content="brio gallery">"#

  let scenes: [GalleryScene]

  var html: String {
    """
    <!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    \(Self.signature)
    <title>Brio gallery</title>
    <link rel="icon" href="data:,">
    <style>
    \(Self.style)
    </style>
    </head>
    <body>
    <header>
    <p class="label">Brio gallery</p>
    <h1>Motion, written<br>in <em>SwiftUI</em>.</h1>
    <p class="lead">Effects and controls from <code>BrioKit</code>, each a view that takes your own content. \
    Every video here was rendered by Brio, with no display and no GPU.</p>
    </header>
    <nav aria-label="Pieces">
    \(scenes.map(link).joined(separator: "\n"))
    </nav>
    <main>
    \(GallerySection.all.map(section).joined())</main>
    <footer>
    <p>A copyable piece is one file that uses only SwiftUI’s own API, though its sample may use Brio’s. \
    None has been built on Apple’s systems.</p>
    <p>The ideas come from Any Distance (Dan Kuntz), Macaw’s studies of Streaks, Auxy and Zova, Paul Hudson’s particle \
    tutorial, and the “No time to stop” poster by Matt Fowler (Order Design).</p>
    </footer>
    <script>
    \(Self.script)
    </script>
    </body>
    </html>

    """
  }

  private func link(to scene: GalleryScene) -> String {
    """
    <a href="#\(scene.name.htmlEscaped)"><img src="\(path(of: scene)).jpg" alt="" width="390" height="844" \
    loading="lazy">\(scene.title.htmlEscaped)</a>
    """
  }

  private func section(_ section: GallerySection) -> String {
    let shown = section.scenes.filter { scene in scenes.contains { $0.name == scene.name } }
    guard !shown.isEmpty else { return "" }
    return
      "<section>\n<h2 class=\"label\">\(section.title.htmlEscaped)</h2>\n\(shown.map(article).joined())</section>\n"
  }

  private func article(on scene: GalleryScene) -> String {
    """
    <article id="\(scene.name.htmlEscaped)">
    <video src="\(path(of: scene)).mp4" poster="\(path(of: scene)).jpg" width="390" height="844" preload="none" \
    loop muted playsinline controls aria-label="\(scene.title.htmlEscaped)"></video>
    <div>
    <h3>\(scene.title.htmlEscaped)</h3>
    <p>\(scene.summary.htmlEscaped)</p>
    <pre tabindex="0"><code>\(scene.code.highlightedAsSwift)</code></pre>
    <p class="facts"><code>brio play gallery:\(scene.name.htmlEscaped)</code>\
    \(scene.source != nil ? "<span>Copyable SwiftUI</span>" : "")</p>
    </div>
    </article>

    """
  }

  private func path(of scene: GalleryScene) -> String { Self.mediaFolder + "/" + scene.name.htmlEscaped }
}
