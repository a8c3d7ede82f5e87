# @package _global_
# The classes of the English nouns of WordNet.
defaults:
  - common/classes@data
  - _self_

data:
  lang: en

draws: 1
trainer:
  max_epochs: 2
