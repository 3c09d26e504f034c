"""What the Snakemake rules need: the plan of a run, and running one job."""
