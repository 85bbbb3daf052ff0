#!/usr/bin/env bash
# Builds the API reference with DocC from the release build, as a static site in .build/documentation.
set -euo pipefail
cd "$(dirname "$0")/.."

work=.build/docc
rm -rf "$work" .build/documentation
mkdir -p "$work"
# No C declaration is part of the API, so empty modules stand for them.
for folder in Sources/System/*/ Sources/Pieces/CGalleryMedia/; do
  echo "module $(basename "$folder") {}"
done >"$work/module.modulemap"
triple=$(basename "$(realpath .build/release/..)")

for module in "$@"; do
  mkdir "$work/$module"
  reexported=()
  # What an umbrella re-exports is shown as its own, unless that has pages of its own.
  if [[ -d Sources/Umbrellas/$module ]]; then
    parts=$(sed -n 's/^@_exported import \(Brio.*\)/\1/p' "Sources/Umbrellas/$module/Exports.swift" |
      grep -vxFf <(printf '%s\n' "$@") | paste -sd ,)
    reexported=("-experimental-allowed-reexported-modules=$parts")
  fi
  swift symbolgraph-extract -module-name "$module" -target "$triple" -I .build/release/Modules -I "$work" \
    -skip-synthesized-members -emit-extension-block-symbols "${reexported[@]}" -output-dir "$work/$module"
  docc convert --fallback-display-name "$module" --fallback-bundle-identifier "$module" --warnings-as-errors \
    --disable-parameters-and-returns-validation \
    --additional-symbol-graph-dir "$work/$module" --output-path "$work/$module.doccarchive"
done
docc merge "$work"/*.doccarchive --synthesized-landing-page-name Brio --output-path .build/documentation
echo "To read it, run 'python3 -m http.server -d .build/documentation' and open http://localhost:8000/documentation/"
