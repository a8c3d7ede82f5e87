# @package _global_
# The compact parser on the published split of sick_formulas, pretrained on our grammar's formulas.
defaults:
  - override /model: pointer_parser
  - override /data: sick_formulas

trainer:
  max_epochs: 50

data:
  pretraining_epochs: 30

model:
  network:
    # After pretraining, the encoder's embeddings do as well as two of its layers.
    pretrained: sentence-transformers/all-MiniLM-L6-v2
    pretrained_layers: 0
    members: 2
