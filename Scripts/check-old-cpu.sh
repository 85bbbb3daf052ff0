#!/usr/bin/env bash
# Checks that the release build runs on a CPU without AVX.
#
# The kernels are built once for each CPU tier. Code that they share is a weak symbol, of which the linker keeps the
# first copy, so a copy that only a higher tier has could be called from anywhere and crash an old CPU.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ $(uname -m) != x86_64 ]]; then
  echo "Skipped the old-CPU check: this is not x86-64."
  exit 0
fi
Scripts/install-packages.sh binutils qemu-user

shared_code() {
  nm ".build/release/BrioKernels$1.build/"*.o | awk '$2 == "W" { print $3 }' | swift demangle --compact |
    awk -v own="BrioKernels$1" '!index($0, own)' | sort -u
}
baseline=$(shared_code Base)
for tier in V3 V4; do
  symbols=$(shared_code "$tier")
  leaked=$(comm -13 <(echo "$baseline") <(echo "$symbols"))
  if [[ -n $leaked ]]; then
    printf 'Only the %s kernels define this shared code:\n%s\n' "$tier" "$leaked" >&2
    exit 1
  fi
done

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
render=(.build/release/brio render Examples/hello.json --size 256x256 --frames '100..<104')
BRIO_CPU=baseline "${render[@]}" -o "$folder/native.apng"
qemu-x86_64 -cpu Nehalem "${render[@]}" -o "$folder/emulated.apng"
cmp "$folder/native.apng" "$folder/emulated.apng"
echo "An emulated CPU without AVX draws the same frames as the baseline tier."
