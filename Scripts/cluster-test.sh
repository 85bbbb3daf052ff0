#!/usr/bin/env bash
# Runs Examples/render-on-slurm.sh on a Slurm cluster of two nodes, kills one task, and checks the joined video.
# The cluster lives in namespaces of its own, so it reaches no network and ends with this script. It needs root.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
brio=$(realpath "$1")

if [[ ${2:-} != inside ]]; then
  ((EUID == 0)) || { echo "The test starts Slurm's daemons, so run it as root." >&2; exit 1; }
  exec unshare --net --pid --fork --mount-proc --kill-child "$0" "$brio" inside
fi

work=$(mktemp -d)
trap 'status=$?; ((status == 0)) || tail -n 20 "$work"/*.log "$work"/*.parts-*/*.log >&2; rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"

# Waits for up to five minutes for a command to succeed.
eventually() {
  for _ in $(seq 3000); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.1
  done
  echo "Gave up waiting for: $*" >&2
  return 1
}

start_cluster() {
  # Slurm resolves no name, not even localhost, unless some other interface has an address.
  ip link set lo up
  ip link add near type veth peer name far
  ip address add 192.0.2.1/24 dev near
  ip link set near up

  mungekey --create --keyfile munge.key
  munged --force --key-file="$work/munge.key" --socket="$work/munge.socket" --pid-file="$work/munge.pid" \
    --log-file="$work/munge.log" --seed-file="$work/munge.seed"
  export SLURM_CONF=$work/slurm.conf
  cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
# A job that is put back in the queue waits for its credential to expire.
AuthInfo=socket=$work/munge.socket,cred_expire=10
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SlurmdParameters=config_overrides
SchedulerParameters=sched_interval=1,batch_sched_delay=0
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool-%n
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/%n.pid
SlurmctldLogFile=$work/slurmctld.log
SlurmdLogFile=$work/%n.log
NodeName=one NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 Port=17001 CPUs=1
NodeName=two NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 Port=17002 CPUs=1
PartitionName=all Nodes=ALL Default=YES
CONF
  slurmctld
  slurmd -N one
  slurmd -N two
}

job_has_left() { [[ -z $(squeue --noheader --jobs "$1") ]]; }
frame_times() { ffprobe -v error -select_streams v -show_entries frame=pts_time -of default=nw=1:nk=1 "$1"; }
sound_digest() { ffmpeg -v error -i "$1" -vn -f md5 -; }

start_cluster
PATH=$(dirname "$brio"):$PATH
ffmpeg -v error -f lavfi -i sine=440:d=8 tone.wav
render=("$project/Examples/hello.json" --size 720x720 --duration 8 --audio tone.wav)
join=$("$project/Examples/render-on-slurm.sh" 4 joined.mp4 "${render[@]}")

eventually pkill -KILL --full 'brio render --shard 2/4'
eventually job_has_left "$join"
grep -q 'Requeuing JobId' slurmctld.log || { echo "The killed task was not retried." >&2; exit 1; }

brio render "${render[@]}" -o whole.mp4
[[ $(frame_times joined.mp4) == "$(frame_times whole.mp4)" ]] || { echo "The frames' times differ." >&2; exit 1; }
[[ $(sound_digest joined.mp4) == "$(sound_digest whole.mp4)" ]] || { echo "The sound differs." >&2; exit 1; }
worst=$(ffmpeg -i joined.mp4 -i whole.mp4 -lavfi psnr -f null - 2>&1 | grep -oP 'PSNR.* min:\K\d+')
((worst >= 40)) || { echo "A frame differs, at $worst dB." >&2; exit 1; }
echo "Four shards, one of them killed and retried, make the same video; the least alike frames are at $worst dB."
