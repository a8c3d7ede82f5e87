# @package _global_
# The copying generator on all SNLI pairs that are not held out.
defaults:
  - override /model: copy_generator
  - override /data: snli

data:
  train_size: null
