# snakemake --workflow-profile profiles/slurm. It needs the `slurm` extra and a shared file system.
# Add your account and partition with --default-resources slurm_account=... slurm_partition=...
executor: slurm
jobs: 100
# The most threads that one job gets. Lower it to the size of your nodes.
max-threads: 16
local-cores: 2
latency-wait: 60
retries: 1
rerun-incomplete: true
nolock: true
scheduler: greedy
