#!/usr/bin/env bash
# Fails if a target is outside the folders of docs/internals/architecture.md, imports one from a later folder, or has
# grown too long.
set -euo pipefail
cd "$(dirname "$0")/.."

# Apple's names and the umbrellas have one rank: Brio re-exports some stand-ins, and SwiftUI re-exports Brio.
declare -A rank=(
  [System]=0 [Base]=1 [Drawing]=2 [Media]=3 [Formats]=4 [Export]=5 [Views]=6 [Apple]=7 [Umbrellas]=7 [Pieces]=8 [Hosts]=9
)
most_lines=8000

status=0
fail() {
  echo "$1" >&2
  status=1
}

declare -A folder_of
for path in Sources/*/*; do
  IFS=/ read -r _ folder target <<<"$path"
  if [[ -d $path && -v rank[$folder] ]]; then
    folder_of[$target]=$folder
  else
    fail "$path is not a target in one of these folders: ${!rank[*]}."
  fi
done

for target in "${!folder_of[@]}"; do
  folder=${folder_of[$target]}
  while read -r module; do
    used=${folder_of[$module]:-System}
    ((rank[$used] <= rank[$folder])) || fail "$folder/$target imports $used/$module, which is in a later folder."
  done < <(grep -rhoP --include='*.swift' '^\s*((@\w+(\(\w+\))?|public|package|internal) )*import (struct |class |enum |func )?\K\w+' \
    "Sources/$folder/$target" | sort -u)
  lines=$(find "Sources/$folder/$target" -name '*.swift' -exec cat {} + | wc -l)
  ((lines <= most_lines)) || fail "$folder/$target has $lines lines; split it, so that it has at most $most_lines."
done

# A public property needs its type, and so is written `name: T = .init(…)`.
if grep -rnP --include='*.swift' '\b(let|var) \w+: ([A-Z][\w.]*)(<[^=]*>)? = (try |await )*\2[(.<]' \
  Benchmarks Examples Plugins Sources Tests >&2; then
  fail "Those lines name a type twice."
fi
exit $status
