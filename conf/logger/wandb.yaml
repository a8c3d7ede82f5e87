# Weights & Biases, as well as the CSV files.
name: wandb
project: ndts
entity: null
group: null # null: in a sweep, the name of its folder
mode: null # online, offline or disabled; null follows WANDB_MODE, else online
checkpoints: false # also log the tested models, as an artifact
