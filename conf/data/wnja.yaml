# @package _global_
# The example sentences of Japanese WordNet.
defaults:
  - common/facts@data
  - _self_

data:
  corpus: wnja
  synonyms: 5
  wordnet: true

# An epoch has 300 batches here, against 16 on small corpora.
selection:
  patience: 3
trainer:
  max_epochs: 12
