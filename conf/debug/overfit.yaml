# @package _global_
# The same three batches again and again: train/loss should fall towards 0.
defaults:
  - default

selection:
  monitor: null
  patience: null

trainer:
  max_epochs: 20
  overfit_batches: 3
