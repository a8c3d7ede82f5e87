# @package _global_
# Attention over the formula's graph, copying and inflection; see experiment=generation_best.
defaults:
  - /task/generation
  - _self_

trainer:
  max_epochs: 12

model:
  beam: 4
  network:
    _target_: ndts.models.copy_generator.CopyGenerator
    members: 1 # networks that vote
    hidden_dim: 192 # of the decoder; the encoder has half
    layers: 2 # of the encoder
    dropout: 0.1
    word_dropout: 0.02
    shuffle: 0.2 # share of the training formulas that are read in a random order
