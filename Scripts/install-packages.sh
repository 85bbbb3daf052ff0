#!/usr/bin/env bash
# Installs those of the named Debian or Ubuntu packages that are missing.
# Usage: install-packages.sh PACKAGE... [--where-offered PACKAGE...]   (the latter only if this release has them)
set -euo pipefail

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian or Ubuntu. Check that your system's equivalents of these are installed: ${*/--where-offered/}" >&2
  exit 0
fi

find_missing() {
  local package status is_needed=true
  missing=()
  for package in "$@"; do
    if [[ $package == --where-offered ]]; then
      is_needed=false
      continue
    fi
    status=$(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null || true)
    if grep -qx installed <<<"$status"; then continue; fi
    if $is_needed || apt-get install --simulate --no-remove "$package" >/dev/null 2>&1; then missing+=("$package"); fi
  done
}

find_missing "$@"
((${#missing[@]})) || exit 0

as_root=()
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  fi
  as_root=(sudo)
fi

"${as_root[@]}" apt-get update -qq || echo "Some package lists could not be updated; going on with the rest." >&2
# Only fresh lists say what is offered.
find_missing "$@"
echo "Installing ${missing[*]}"
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
