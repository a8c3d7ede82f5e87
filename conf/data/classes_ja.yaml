# @package _global_
# Class membership and subsumption among the Japanese words of WordNet.
defaults:
  - common/classes@data
  - _self_

data:
  lang: ja

draws: 1
trainer:
  max_epochs: 8
