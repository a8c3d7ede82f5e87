# @package _global_
# Manome, section 4, on the English grammar's formulas. With -m, a job for each linearisation.
defaults:
  - override /model: lstm_seq2seq
  - override /data: snli

trainer:
  max_epochs: 8

hydra:
  sweeper:
    params:
      data.linearisation: char,token,tree,graph
