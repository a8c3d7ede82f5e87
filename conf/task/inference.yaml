# @package _global_
# The pieces that a proof lacks: does the premise support each, exclude it, or neither?
defaults:
  - _self_
  - /data: gaps

max_memory_gb: 8

trainer:
  max_epochs: 2
  gradient_clip_val: 1.0

model:
  _target_: ndts.models.inference.gap_classifier.GapClassifier
  lr: 5e-5
  weight_decay: 0.01
  warmup: 0.1 # share of the steps; then the rate falls linearly to 0
