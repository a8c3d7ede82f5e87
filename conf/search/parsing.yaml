# @package _global_
# For model=pointer_parser.
defaults:
  - optuna

hydra:
  sweeper:
    params:
      model.lr: tag(log, interval(0.001, 0.01))
      model.weight_decay: tag(log, interval(0.01, 0.3))
      model.network.dropout: interval(0.1, 0.6)
      model.network.word_dropout: interval(0.0, 0.2)
      model.network.hidden_dim: choice(128, 192, 256)
