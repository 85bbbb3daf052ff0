#!/usr/bin/env bash
# Makes a tarball of the release build in .build, and prints its path.
# Usage: package.sh PACKAGE...   (the Debian packages that it needs, of which it names those that this release has)
set -euo pipefail
cd "$(dirname "$0")/.."

name=$(.build/release/brio --version | tr ' ' -)-linux-$(uname -m)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
Scripts/install.sh "$folder/$name"
packages=()
for package in "$@"; do
  if ! command -v dpkg-query >/dev/null || dpkg-query --status "$package" >/dev/null 2>&1; then packages+=("$package"); fi
done
# shellcheck disable=SC1091
cat >"$folder/$name/README.txt" <<TEXT
This Brio was built for $(. /etc/os-release && echo "$PRETTY_NAME"). The folder may be moved as a whole.

  sudo apt install ${packages[*]}
  bin/brio doctor
  bin/brio render gallery:goal-picker -o demo.mp4

To render Swift files, put the swiftc of $(swiftc --version 2>&1 | head -n 1) on the PATH.
TEXT
tar -C "$folder" --owner=0 --group=0 -czf ".build/$name.tar.gz" "$name"
echo ".build/$name.tar.gz"
