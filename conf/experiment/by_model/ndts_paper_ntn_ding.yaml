model:
  optimizer: adam
  lr: 0.01
  weight_decay: 0.0
  embeddings: {entity_dim: 256, predicate_dim: 256, init_std: 1.0, dropout: 0.1}
  network: {identity: 0.0}
