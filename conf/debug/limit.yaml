# @package _global_
# Three epochs of five batches.
defaults:
  - default

trainer:
  max_epochs: 3
  limit_train_batches: 5
