# @package _global_
# For model=mlp, ntn_socher or ntn_ding.
defaults:
  - optuna

hydra:
  sweeper:
    params:
      model.lr: tag(log, interval(0.0005, 0.01))
      model.row_lr: tag(log, interval(0.01, 0.5))
      model.weight_decay: tag(log, interval(0.001, 1))
      model.embeddings.dropout: range(0.0, 0.6, 0.1)
      model.embeddings.entity_dim: choice(16, 32, 64)
