# @package _global_
# The classes of the Japanese nouns of WordNet.
defaults:
  - common/classes@data
  - _self_

data:
  lang: ja

draws: 1
trainer:
  max_epochs: 2
