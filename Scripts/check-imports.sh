#!/usr/bin/env bash
# Fails if a target imports one of Brio's that its row in docs/architecture.md does not name.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
for folder in Sources/Brio*/ Sources/SwiftUI/; do
  target=$(basename "$folder")
  [[ ! -L ${folder%/} ]] || continue
  row=$(grep -m 1 "^| \`$target\`" docs/architecture.md | cut -d '|' -f 4) || {
    echo "docs/architecture.md has no row for $target."
    status=1
    continue
  }
  while read -r module; do
    short=${module#Brio}
    short=${short/#Kernels*/Kernels}
    grep -qw "${short:-Brio}" <<<"$row" && continue
    echo "$target imports $module, which docs/architecture.md does not allow."
    status=1
  done < <(grep -rhoP '^\s*(@\w+ )?import \K(Brio\w*|SwiftUI)' "$folder" | sort -u)
done
exit $status
