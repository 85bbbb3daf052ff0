#!/usr/bin/env bash
# Installs Python packages into .build/python. The arguments are those of `pip install`.
set -euo pipefail
cd "$(dirname "$0")/.."

Scripts/install-packages.sh python3-venv
[[ -x .build/python/bin/pip ]] || python3 -m venv .build/python
.build/python/bin/pip install --quiet --disable-pip-version-check "$@"
