# @package _global_
# The compact parser on the published split of sick_formulas, pretrained on our grammar's formulas.
defaults:
  - override /model: pointer_parser
  - override /data: sick_formulas

# The rate falls to 0, and the validation split is too small to choose a better epoch than the last.
selection:
  monitor: null

trainer:
  max_epochs: 50

data:
  batch_size: 24
  pretraining_epochs: 30

model:
  lr: 5e-3
  network:
    # After pretraining, the encoder's embeddings do as well as two of its layers.
    pretrained: sentence-transformers/all-MiniLM-L6-v2
    pretrained_layers: 0
    members: 2
    hidden_dim: 160
