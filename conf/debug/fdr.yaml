# @package _global_
# One batch each of training, validation and the test.
defaults:
  - default

trainer:
  fast_dev_run: true
