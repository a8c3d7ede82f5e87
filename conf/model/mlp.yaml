# @package _global_
defaults:
  - /task/classification
  - _self_

model:
  network:
    _target_: ndts.models.classification.mlp.MLP
    hidden_dims: [216, 32]
    activation: relu # or the paper's sigmoid, which learns far more slowly
