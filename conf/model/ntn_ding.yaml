# @package _global_
defaults:
  - /task/classification
  - _self_

model:
  network:
    _target_: ndts.models.classification.ntn.DingNTN
    identity: 0.3 # W starts as noise plus this times the unit matrix
