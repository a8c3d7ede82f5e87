# Slurm jobs, with a task for each device.
# Add hydra.launcher.partition=… and the like as your cluster needs.
defaults:
  - submitit_slurm

name: ndts
nodes: ${oc.select:trainer.num_nodes,1}
tasks_per_node: ${ndts.devices:${trainer.devices}}
# None with trainer.accelerator=cpu. Write null for a partition with no GPUs.
gpus_per_node: ${ndts.gpus:${trainer.devices},${trainer.accelerator}}
cpus_per_task: 4
mem_gb: 16
timeout_min: 240
max_num_timeout: 10 # a job that runs out of time is queued again, and resumes
