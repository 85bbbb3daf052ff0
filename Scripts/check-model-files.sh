#!/usr/bin/env bash
# Reads the model files that Brio writes with two other programs: trimesh, and Pixar's USD.
set -euo pipefail
cd "$(dirname "$0")/.."

Scripts/python-tools.sh numpy pillow trimesh usd-core
.build/python/bin/python Scripts/check_model_files.py "${1:-.build/release/brio}"
