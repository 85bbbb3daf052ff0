#!/usr/bin/env bash
# Fails if a `let` or `var` declaration in Sources does not state its type.
# A binding in the conditions of an `if`, `guard` or `while`, or in a `case` pattern, is not a declaration.
set -euo pipefail
cd "$(dirname "$0")/.."

find Benchmarks/Soak Examples/{ShareCardService,WindowedApp} Plugins Sources -name '*.swift' -exec awk '
  /^ *\/\// { next }
  {
    code = $0
    gsub(/"([^"\\]|\\.)*"/, "\"\"", code)
    sub(/ *\/\/.*/, "", code)
    gsub(/(if|guard|while|case|,) (let|var) /, "binding ", code)
    if (previous ~ /(,|guard|if|while)$/) sub(/^ *(let|var) /, "binding ", code)
    if (code ~ /(^|[ {;])(let|var) ([`A-Za-z0-9_]+|\([A-Za-z0-9_, ]+\)) =/) {
      print FILENAME ":" FNR ": this declaration needs an explicit type"
      failed = 1
    }
    previous = code
  }
  END { exit failed }
' {} +
