#!/usr/bin/env bash
# Prints what ten times as many views, and particles, cost: the best of three interleaved rounds, on one thread.
set -euo pipefail
cd "$(dirname "$0")/.."
brio=${1:-.build/release/brio}

compare() {
  local things=$1 scene=$2 few=$3
  for _ in 1 2 3; do
    for count in "$few" $((10 * few)); do
      report=$("$brio" bench "$scene" --set count="$count" --frames '0..<120' --threads 1 --json)
      echo "$count $(grep -oE '"render_ms" *: *[0-9.]+' <<<"$report" | grep -oE '[0-9.]+$')"
    done
  done | awk -v things="$things" -v few="$few" '
    !($1 in best) || $2 < best[$1] { best[$1] = $2 }
    END {
      printf "%d %s: %.2f ms a frame; %d: %.2f ms; ratio %.2f\n",
        few, things, best[few] / 120, 10 * few, best[10 * few] / 120, best[10 * few] / best[few]
    }'
}

compare views Benchmarks/ManyViews.swift 1000
compare particles Benchmarks/ManyParticles.swift 10000
