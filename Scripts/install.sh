#!/usr/bin/env bash
# Copies the release build into a prefix, from where it needs no checkout and may be moved as a whole.
# Usage: install.sh PREFIX
set -euo pipefail
build=$(dirname "$0")/../.build/release
prefix=$1
home=$prefix/lib/brio

# A program that is running keeps its old files, and modules of an earlier version must not stay.
rm -rf "$home"
# The program finds the modules and the macros of Swift scenes beside itself.
install -D -m 644 -t "$home/Modules" "$build"/Modules/*.swiftmodule
rm -f "$home"/Modules/{*Tests,Fixtures,Fuzzing,BrioCLI,BrioCommand,BrioSceneHost,BrioHTTP,BrioSceneSource,Soak,SnapshotTest,WindowedApp,ShareCardService}.swiftmodule
install -t "$home" "$build"/{brio,brio-scenes,BrioMacros-tool}
strip --strip-debug "$home"/{brio,brio-scenes,BrioMacros-tool}
install -D -m 644 -t "$prefix/share/doc/brio" "$(dirname "$0")/../LICENSE"

# With its own copy of the Swift runtime, only compiling a scene needs a toolchain.
runtime=$(dirname "$(ldd "$build/brio-scenes" | awk '$1 == "libswiftCore.so" { print $3 }')")
ldd "$build/brio-scenes" | awk -v folder="$runtime/" 'index($3, folder) == 1 { print $3 }' | xargs -d '\n' install -m 644 -t "$home"
# The build looks in the toolchain first, where another version may lie one day.
# shellcheck disable=SC2016
patchelf --set-rpath '$ORIGIN' "$home/brio-scenes"
install -m 644 "$runtime/../../../share/swift/LICENSE.txt" "$prefix/share/doc/brio/LICENSE.swift-runtime"

mkdir -p "$prefix"/{bin,share/{bash-completion/completions,zsh/site-functions,fish/vendor_completions.d}}
ln -sfn ../lib/brio/brio "$prefix/bin/brio"
"$home/brio" completions bash >"$prefix/share/bash-completion/completions/brio"
"$home/brio" completions zsh >"$prefix/share/zsh/site-functions/_brio"
"$home/brio" completions fish >"$prefix/share/fish/vendor_completions.d/brio.fish"
