# @package _global_
# Manome's plain LSTM encoder-decoder. The paper gives no sizes, so these are ours.
defaults:
  - /task/generation
  - _self_

trainer:
  max_epochs: 40

data:
  linearisation: graph

model:
  lr: 6e-3
  network:
    _target_: ndts.models.generation.lstm_seq2seq.LstmSeq2Seq
    embedding_dim: 64
    hidden_dim: 128
    layers: 1
    dropout: 0.1
    reverse: true # read the formula from its end
    min_count: 2 # a rarer symbol is read as unseen, and never written
