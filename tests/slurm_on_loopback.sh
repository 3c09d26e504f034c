#!/usr/bin/env bash
# Runs the demo through a real one-node SLURM on loopback, and stops the daemons afterwards.
# It needs root, Debian's slurm-wlm and munge, and snakemake on PATH. Arguments go to snakemake.
set -euo pipefail
workflow=$(cd "$(dirname "$0")/.." && pwd)
state=$(mktemp -d)
chmod 755 "$state"
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$state"' EXIT

node=$(hostname -s)
export SLURM_CONF=$state/slurm.conf
cat >"$SLURM_CONF" <<EOF
ClusterName=loopback
SlurmctldHost=$node(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$state/munge.socket
SlurmUser=root
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
MinJobAge=86400
NodeName=$node NodeAddr=127.0.0.1 CPUs=$(nproc) RealMemory=16000
PartitionName=main Nodes=$node Default=YES State=UP
EOF
mungekey --create --keyfile "$state/munge.key"
munged --foreground --force --key-file "$state/munge.key" --socket "$state/munge.socket" \
    --pid-file "$state/munge.pid" --seed-file "$state/munge.seed" 2>"$state/munge.log" &
sleep 1
slurmctld -D 2>"$state/controller.log" &
slurmd -D 2>"$state/node.log" &
for _ in $(seq 30); do
    [ "$(sinfo --noheader --format=%T 2>/dev/null)" = idle ] && break
    sleep 1
done
sinfo || { cat "$state"/*.log; exit 1; }

# Snakemake clears SLURM_* variables before it calls srun inside a job.
mkdir "$state/bin"
printf '#!/bin/sh\nSLURM_CONF=%q exec %q "$@"\n' "$SLURM_CONF" "$(command -v srun)" >"$state/bin/srun"
chmod +x "$state/bin/srun"
export PATH=$state/bin:$PATH

# This cluster keeps no accounts, so the jobs' states come from squeue.
snakemake "$@" --snakefile "$workflow/Snakefile" --workflow-profile "$workflow/profiles/slurm" \
    --configfile "$workflow/config/demo.yaml" --config results_dir=results/slurm --max-threads "$(nproc)" \
    --slurm-no-account --slurm-status-command squeue --slurm-init-seconds-before-status-checks 2 \
    --seconds-between-status-checks 2
echo "SLURM completed $(squeue --noheader --states=COMPLETED | wc -l) jobs"
