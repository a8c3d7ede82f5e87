# @package _global_
# Socher et al.'s 100 dimensions and 4 slices. An entity is known only by the words of its name.
defaults:
  - override /data: fb13

model:
  lr: 0.003
  decay: true
  embeddings:
    pretrained: spacy:en_core_web_lg
    entity_dim: 100
    predicate_dim: 12
    input_dropout: 0.2
    dropout: 0.0

trainer:
  max_epochs: 4
