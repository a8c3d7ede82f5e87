# One array of Slurm jobs. Add hydra.launcher.partition=… and the like as your cluster needs.
defaults:
  - submitit_slurm

name: ndts
gpus_per_node: ${trainer.devices} # null for a partition with no GPUs
cpus_per_task: 4
mem_gb: 16
timeout_min: 240
max_num_timeout: 10 # a job that runs out of time is queued again, and resumes
