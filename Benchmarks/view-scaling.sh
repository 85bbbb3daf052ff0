#!/usr/bin/env bash
# Prints what 10,000 animated views cost over what 1,000 do: the best of three interleaved rounds, on one thread.
set -euo pipefail
cd "$(dirname "$0")/.."
brio=${1:-.build/release/brio}

for _ in 1 2 3; do
  for count in 1000 10000; do
    report=$("$brio" bench Benchmarks/ManyViews.swift --set count=$count --frames '0..<120' --threads 1 --json)
    echo "$count $(grep -oE '"render_ms" *: *[0-9.]+' <<<"$report" | grep -oE '[0-9.]+$')"
  done
done | awk '
  !($1 in best) || $2 < best[$1] { best[$1] = $2 }
  END {
    printf "1,000 views: %.2f ms a frame\n10,000 views: %.2f ms a frame\n", best[1000] / 120, best[10000] / 120
    printf "ratio: %.2f\n", best[10000] / best[1000]
  }'
