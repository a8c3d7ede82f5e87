# @package _global_
# WordNet's classes in Japanese, which is also the oracle of `ndts infer`.
defaults:
  - override /data: classes_ja

model:
  lr: 0.003
  weight_decay: 0.01
  decay: true
  embeddings:
    pretrained: [spacy:ja_ginza, sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2]
    entity_dim: 128
    predicate_dim: 4
    input_dropout: 0.1
    dropout: 0.0

trainer:
  max_epochs: 8
