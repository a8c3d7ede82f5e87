# A model brings its task (conf/task/), and the task its starter data.
defaults:
  - _self_
  - hydra/default_launcher
  - model: ntn_socher
  - logger: csv
  - callbacks: none
  - experiment: null
  - optional experiment/by_model@_global_: ${experiment}_${model}
  - optional experiment/by_data@_global_: ${experiment}_${oc.select:data,own}
  - search: null
  - debug: null
  - override hydra/job_logging: none
  - override hydra/hydra_logging: stderr

seed: 0
draws: 1 # each draw splits, trains and tests anew; metrics are their mean
max_memory_gb: 4 # for the weights, their gradients, the optimiser's state and a copy to save

# Which epoch is tested. With `monitor: null` it is the last one.
selection:
  monitor: val/loss
  patience: null # stop after this many epochs with no gain

# Arguments of Lightning's Trainer. Add others with a plus: +trainer.max_time=00:00:10:00
trainer:
  max_epochs: 100
  accelerator: auto
  devices: 1 # on each machine; for several machines add +trainer.num_nodes=N
  precision: 32-true

hydra:
  # Hydra itself writes nothing into a run's folder, which may turn out to be another run's.
  output_subdir: null
  callbacks:
    ndts:
      _target_: ndts.runs.sweep.plugins.UseWholeSweep
  job:
    name: train
    chdir: false
  run:
    dir: outputs/${now:%Y-%m-%d}/${now:%H-%M-%S-%f}
  sweep:
    dir: outputs/${now:%Y-%m-%d}/${now:%H-%M-%S-%f}-sweep
  help:
    app_name: ndts train
    header: |
      Train and test a model. Choose from a group with group=option, set a value with key=value,
      and sweep over lists with -m: ndts train -m model=mlp,ntn_socher seed=0,1
