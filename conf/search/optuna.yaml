# @package _global_
# A search with no ranges of its own. It seeks the best selection.monitor.
defaults:
  - override /hydra/sweeper: optuna

hydra:
  mode: MULTIRUN
  sweeper:
    n_trials: 20
    n_jobs: 4 # trials that are launched together
