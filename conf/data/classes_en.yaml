# @package _global_
# Class membership and subsumption among the English words of WordNet.
defaults:
  - common/classes@data
  - _self_

data:
  lang: en

draws: 1
trainer:
  max_epochs: 8
