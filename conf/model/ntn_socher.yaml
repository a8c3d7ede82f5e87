# @package _global_
defaults:
  - /task/classification
  - _self_

model:
  network:
    _target_: ndts.models.classification.ntn.SocherNTN
    slices: 4
    tensors: 16 # the most frequent predicates have a tensor each; the others share one
    identity: 0.3 # each slice starts as noise plus this times the unit matrix
