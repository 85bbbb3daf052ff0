extension GalleryPage {
  static let style: String = """
    :root { color-scheme: dark; --ink: #f4f2ee; --soft: #a3a1a8; --line: #ffffff1c; --accent: #ffb86b; }
    * { box-sizing: border-box; margin: 0; }
    body {
      background: radial-gradient(1100px 560px at 78% -140px, #e8505b38, #4a24661c 55%, #0000) no-repeat #0b0b0e;
      color: var(--ink); font: 17px/1.55 Inter, "Inter Variable", system-ui, sans-serif;
    }
    code { font-family: "JetBrains Mono", ui-monospace, monospace; font-variant-ligatures: none; }
    header, nav, main, footer { max-width: 1120px; margin: 0 auto; padding-inline: clamp(20px, 5vw, 40px); }
    header { padding-block: clamp(56px, 10vw, 120px) clamp(36px, 6vw, 64px); }
    .label { color: var(--accent); font-size: 13px; font-weight: 600; letter-spacing: .14em; text-transform: uppercase; }
    h1 { margin-block: 18px 24px; font-size: clamp(42px, 8.4vw, 96px); line-height: 1; letter-spacing: -.045em; }
    h1 em {
      padding-right: .04em; color: #0000; font-style: normal;
      background: linear-gradient(95deg, #ffd08a, #ff7a6b 60%, #e86bc8); -webkit-background-clip: text; background-clip: text;
    }
    .lead { max-width: 36em; color: var(--soft); font-size: clamp(17px, 2vw, 20px); }
    .lead code { color: var(--ink); font-size: .9em; }
    nav { display: grid; grid-template-columns: repeat(auto-fill, minmax(76px, 1fr)); gap: 22px 12px; }
    nav a { color: var(--soft); font-size: 12px; line-height: 1.3; text-decoration: none; }
    nav a:hover { color: var(--ink); }
    nav img, video { display: block; width: 100%; height: auto; aspect-ratio: 390 / 844; background: #16161a; }
    nav img { margin-bottom: 9px; border-radius: 12px; box-shadow: 0 0 0 1px var(--line); }
    section { margin-top: clamp(64px, 10vw, 112px); }
    h2.label { padding-bottom: 16px; }
    article {
      display: grid; grid-template-columns: 300px minmax(0, 1fr); align-items: center; gap: clamp(32px, 7vw, 88px);
      padding-block: clamp(40px, 6vw, 64px); border-top: 1px solid var(--line);
    }
    video { border-radius: 40px; box-shadow: 0 0 0 6px #000, 0 0 0 7px #3a3a42, 0 32px 64px #000a; }
    h3 { font-size: clamp(28px, 4vw, 40px); line-height: 1.1; letter-spacing: -.03em; }
    h3 + p { max-width: 34em; margin-block: 12px 28px; color: var(--soft); }
    pre {
      overflow-x: auto; padding: 20px 24px; border: 1px solid var(--line); border-radius: 16px; background: #131318;
      font-size: 14px; line-height: 1.7;
    }
    .comment { color: #8a8894; } .string { color: #ffc48a; } .type { color: #8fd8ff; }
    .number { color: #c9e98a; } .keyword { color: #ff8fb3; }
    .facts {
      display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 12px;
      margin-top: 16px; color: var(--soft); font-size: 13px;
    }
    .facts code { user-select: all; }
    .facts span { padding: 3px 12px; border-radius: 20px; background: #c9e98a1a; color: #c9e98a; font-weight: 500; }
    footer { padding-block: 24px 80px; color: var(--soft); font-size: 14px; }
    footer p { max-width: 54em; margin-top: 8px; }
    @media (min-width: 1000px) { nav { grid-template-columns: repeat(10, 1fr); } }
    @media (max-width: 760px) {
      article { grid-template-columns: minmax(0, 1fr); }
      video { width: min(280px, 78vw); margin-inline: auto; }
      pre { padding: 16px; font-size: 12px; }
    }
    """

  /// A video loads and plays only while it is in sight, and shows its controls only when they are wanted.
  static let script: String = """
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const watcher = new IntersectionObserver(entries => {
        for (const { target, isIntersecting } of entries) {
          if (isIntersecting) target.play().catch(() => { target.controls = true; }); else target.pause();
        }
      }, { threshold: 0.3 });
      for (const video of document.querySelectorAll("video")) {
        video.controls = false;
        video.tabIndex = 0;
        for (const event of ["pointerenter", "focus"]) video.addEventListener(event, () => { video.controls = true; });
        watcher.observe(video);
      }
    }
    """
}
