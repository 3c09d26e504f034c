# Snakemake reads this by itself. After a kill, the same command carries on: outputs are whole or absent,
# and relvec's own lock on results_dir, unlike Snakemake's, ends with the process that holds it.
rerun-incomplete: true
nolock: true
# The exact solver takes longer than most jobs.
scheduler: greedy
