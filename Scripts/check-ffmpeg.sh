#!/usr/bin/env bash
# Runs the tests of video and sound with other releases of ffmpeg, from conda-forge.
# Usage: check-ffmpeg.sh [VERSION...]   (such as 7.1; default: newest)
# With CONFIGURATION=debug it uses the debug build, and otherwise that of `make test`.
set -euo pipefail
cd "$(dirname "$0")/.."
export SWIFT_DETERMINISTIC_HASHING=1

if ! command -v micromamba >/dev/null; then
  echo "Skipped: other releases of ffmpeg are installed with micromamba, which is not on the PATH."
  exit 0
fi
(($#)) || set -- newest
build=(-c release --disable-testable-imports)
[[ ${CONFIGURATION:-release} == release ]] || build=(-c "$CONFIGURATION")

for version in "$@"; do
  prefix=$PWD/.build/ffmpeg/$version
  wanted=ffmpeg
  [[ $version == newest ]] || wanted+="=$version"
  # It is made anew from micromamba's cache, so that the newest stays so. Only the GPL builds have x264.
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$wanted" x264
  # Only these two, so that the environment's other programs do not take the place of the system's.
  mkdir "$prefix/path"
  ln -s ../bin/ffmpeg ../bin/ffprobe "$prefix/path"
  "$prefix/path/ffmpeg" -version | sed -n 1p
  PATH=$prefix/path:$PATH swift test "${build[@]}" --filter 'Video|Sound|Audio|ShardTests|FailedOutputTests|DoctorTests'
done
