#!/usr/bin/env bash
# Reads the model files that Brio writes with two other programs: trimesh, and Pixar's USD.
set -euo pipefail
cd "$(dirname "$0")/.."

Scripts/install-packages.sh python3-venv
environment=.build/model-readers
[[ -x $environment/bin/pip ]] || python3 -m venv "$environment"
"$environment/bin/pip" install --quiet --disable-pip-version-check numpy pillow trimesh usd-core
"$environment/bin/python" Scripts/check_model_files.py "${1:-.build/release/brio}"
