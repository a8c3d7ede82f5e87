# @package _global_
# A Japanese classifier for `ndts infer`, which asks it only for what WordNet lacks. So no word has
# a vector of its own in which to learn WordNet's senses by heart. It needs no weights from the hub.
defaults:
  - classes_ja
  - _self_

model:
  embeddings:
    pretrained: spacy:ja_ginza
    word_dropout: 1

trainer:
  max_epochs: 4
