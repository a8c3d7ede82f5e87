# @package _global_
# Where an epoch's time goes.
defaults:
  - default

trainer:
  profiler: simple
  detect_anomaly: false
