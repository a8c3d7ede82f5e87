# @package _global_
# Attention over the formula's graph, copying and inflection; see experiment=generation_best.
defaults:
  - /task/generation
  - _self_

trainer:
  max_epochs: 12

model:
  lr: 4e-3
  beam: 8
  network:
    _target_: ndts.models.generation.copy_generator.CopyGenerator
    pretrained: null # word vectors for the lemmas: spacy:PIPELINE, or an encoder on the hub
    hidden_dim: 192 # of the decoder; the encoder has half
    layers: 2 # of the encoder
    dropout: 0.1
    word_dropout: 0.02
    shuffle: 0.2 # share of the training formulas that are read in a random order
    consensus: true # of a beam, take the sentence that shares most with the others
