# @package _global_
# The encoder is English, and these formulas are the grammar's own, so there is no pretraining.
data:
  pretraining_epochs: 0

trainer:
  max_epochs: 28

model:
  network:
    pretrained: null
    dropout: 0.25
