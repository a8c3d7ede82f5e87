# @package _global_
# One epoch of one draw on the CPU, which stops at the operation that makes a NaN.
draws: 1

trainer:
  max_epochs: 1
  accelerator: cpu
  devices: 1
  detect_anomaly: true

hydra:
  run:
    dir: outputs/debug/${now:%Y-%m-%d-%H-%M-%S-%f}
