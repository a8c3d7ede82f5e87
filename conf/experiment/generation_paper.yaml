# @package _global_
# Manome, section 4, on the English grammar's formulas. With -m, a job for each linearisation.
defaults:
  - override /model: lstm_seq2seq
  - override /data: snli

# As in the author's scripts: 256 units, and early stopping on the validation loss.
selection:
  monitor: val/loss
  patience: 2

trainer:
  max_epochs: 30

model:
  lr: 4e-3
  warmup: 0.02
  network:
    hidden_dim: 256

hydra:
  sweeper:
    params:
      data.linearisation: char,token,tree,graph
