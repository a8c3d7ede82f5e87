# @package _global_
# For model=copy_generator and model=lstm_seq2seq.
defaults:
  - optuna

selection:
  monitor: val/bleu

hydra:
  sweeper:
    params:
      model.lr: tag(log, interval(0.001, 0.008))
      model.weight_decay: tag(log, interval(0.01, 0.3))
      model.network.dropout: interval(0.0, 0.3)
      model.network.layers: choice(1, 2, 3)
      model.network.hidden_dim: choice(128, 192, 256)
