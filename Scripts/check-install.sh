#!/usr/bin/env bash
# Checks that `make install` and `make package` each give a brio that needs no checkout.
# It moves the checkout away for a few seconds, so run nothing else in it meanwhile.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd -P)
folder=$(mktemp -d)
away=$checkout.away
trap 'rm -rf "$folder"; [[ -e $checkout ]] || mv "$away" "$checkout"' EXIT
cd "$folder"

make -s -C "$checkout" install PREFIX="$folder/a prefix"
mkdir unpacked
tar -C unpacked --strip-components=1 -xzf "$checkout/$(make -s -C "$checkout" package | tail -n 1)"
cp "$checkout/Examples/hello.json" "$checkout/Tests/Fuzzing/Seeds/workout/run.gpx" .
cat >Scene.swift <<'SWIFT'
import SwiftUI
#Preview { Label("Installed", systemImage: "star.fill").font(.largeTitle) }
SWIFT

render_all() {
  mkdir "$2"
  for input in hello.json gallery:goal-picker run.gpx Scene.swift; do
    XDG_CACHE_HOME=$folder/$2.cache "$1" render "$input" --time 1 --scale 0.5 -o "$2/$input.png"
  done
}
render_all "$checkout/.build/release/brio" built
mv -T "$checkout" "$away"
for prefix in "a prefix" unpacked; do
  render_all "$folder/$prefix/bin/brio" "$prefix.pictures"
  diff -r built "$prefix.pictures"
  ldd "$folder/$prefix/lib/brio/brio-scenes" | grep -F "libswiftCore.so => $folder/$prefix/"
  XDG_CACHE_HOME=$folder/$prefix.pictures.cache "$prefix/bin/brio" doctor
done
# With no compiler on its path, an installed brio serves what it has built.
brio="$folder/a prefix/bin/brio"
mkdir templates
"$brio" build Scene.swift -o templates/scene.brioscene
coproc server { PATH=/nonexistent XDG_CACHE_HOME=$folder/server.cache exec "$brio" serve templates --port 0 --state state; }
read -r _ _ address <&"${server[0]}"
status=0
curl -fsS -X POST "$address/render/scene?time=1&scale=0.5" | cmp - built/Scene.swift.png || status=1
# shellcheck disable=SC2154
kill "$server_PID"
wait
((status == 0))
echo "The installed and the packaged brio draw the same as the built one."
