# @package _global_
# The compact parser. As it stands here it needs no download; see experiment=parsing_best.
defaults:
  - /task/parsing
  - _self_

trainer:
  max_epochs: 20

model:
  lr: 4e-3
  weight_decay: 0.1
  network:
    _target_: ndts.models.parsing.pointer_parser.PointerParser
    pretrained: null # a BERT-like encoder on the hub or in a folder; it stays frozen
    pretrained_layers: 2 # how many of its layers to keep
    members: 1 # networks that vote
    hidden_dim: 192 # of each LSTM
    layers: 1
    dropout: 0.4
    word_dropout: 0.05
    dictionary: true # take the lemmas of new English words from LemmInflect
