#!/usr/bin/env bash
# Lints and type-checks the Python scripts.
set -euo pipefail
cd "$(dirname "$0")/.."

Scripts/python-tools.sh mypy ruff --requirement Benchmarks/requirements.txt
.build/python/bin/ruff check --no-cache --line-length 120 Benchmarks Scripts
.build/python/bin/ruff format --no-cache --line-length 120 --check Benchmarks Scripts
.build/python/bin/mypy --strict --ignore-missing-imports --cache-dir .build/mypy Benchmarks/*.py Scripts/*.py
