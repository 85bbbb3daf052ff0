#!/usr/bin/env bash
# Renders one video on a Slurm cluster: a job array makes the shards, and a job that waits for it joins them.
# The nodes must see `brio` and the current folder. It prints the id of the joining job.
#
#   render-on-slurm.sh 16 film.mp4 film.json --size 3840x2160 --audio score.wav
set -euo pipefail
(($# >= 3)) || { echo "Usage: $0 SHARDS OUTPUT INPUT [options of brio render]" >&2; exit 2; }
shards=$1 output=$2
shift 2
parts=$(mktemp -d "$output.parts-XXXX")

# A task that fails goes back in the queue, at most twice.
array=$(
  sbatch --parsable --requeue --array="0-$((shards - 1))" --output="$parts/%a.log" --open-mode=append \
    /dev/stdin "$parts" "${output##*.}" "$@" <<'TASK'
#!/usr/bin/env bash
brio render --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" --threads "$SLURM_CPUS_ON_NODE" \
  -o "$1/$SLURM_ARRAY_TASK_ID.$2" "${@:3}" && exit
((${SLURM_RESTART_COUNT:-0} < 2)) && scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
exit 1
TASK
)

sbatch --parsable --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes --output="$parts/join.log" \
  /dev/stdin "$parts" "$output" <<'JOIN'
#!/usr/bin/env bash
brio join -o "$2" -- "$1"/*."${2##*.}" && rm -r -- "$1"
JOIN
