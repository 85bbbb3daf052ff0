#!/usr/bin/env python3
"""Times the first picture of a 50-file app, and the picture after an edit to one view. Usage: app_edit.py BRIO"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCREEN = """import SwiftUI

struct Screen{number}: View {{
  @State private var isOn = false
  @State private var items = (0..<20).map {{ "Item \\($0)" }}

  var body: some View {{
    VStack(spacing: 12) {{
      Text("{title}").font(.title).foregroundStyle(isOn ? .blue : .primary)
      Toggle("Details", isOn: $isOn.animation())
      ForEach(items.prefix(3), id: \\.self) {{ item in
        HStack {{
          Circle().fill(.orange).frame(width: 20, height: 20)
          Text(item).bold()
          Spacer()
          Button("Remove") {{ withAnimation {{ items.removeAll {{ $0 == item }} }} }}
        }}
      }}
    }}
    .padding()
  }}
}}
"""


def main() -> None:
    brio = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        app = folder / "App"
        app.mkdir()
        environment = dict(os.environ, XDG_CACHE_HOME=str(folder / "cache"))

        def render(source: Path) -> tuple[float, bytes]:
            start = time.monotonic()
            subprocess.run([brio, "render", source, "-o", folder / "app.png"], env=environment, check=True)
            return time.monotonic() - start, (folder / "app.png").read_bytes()

        # The compiler's cache of the system's modules is made once for a machine, and is no part of an app's build.
        (folder / "Warm.swift").write_text("import SwiftUI\n#Preview { Color.red }\n")
        render(folder / "Warm.swift")

        for number in range(49):
            (app / f"Screen{number}.swift").write_text(SCREEN.format(number=number, title=f"Screen {number}"))
        screens = ", ".join(f"AnyView(Screen{number}())" for number in range(49))
        (app / "Main.swift").write_text(
            "import SwiftUI\n@main struct Main: App {\n"
            f"  let screens = [{screens}]\n"
            "  var body: some Scene { WindowGroup { screens[0] } }\n}\n"
        )
        first, before = render(app)
        edited = SCREEN.format(number=0, title="Edited").replace(".padding()", ".padding().border(.red)")
        (app / "Screen0.swift").write_text(edited)
        edit, after = render(app)
        if before == after:
            sys.exit("The edit did not reach the picture.")
        print(f"first build {first:.1f} s, after an edit {edit:.1f} s ({edit / first:.0%})")


if __name__ == "__main__":
    main()
