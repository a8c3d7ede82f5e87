model:
  optimizer: adam
  lr: 0.05
  weight_decay: 0.0
  embeddings: {entity_dim: 128, predicate_dim: 128, init_std: 1.0, dropout: 0.0}
  network: {identity: 0.0}
