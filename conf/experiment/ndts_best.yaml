# @package _global_
# The sound protocol on all examples of Japanese WordNet, trained on the sentences' facts alone.
defaults:
  - /embeddings@model.second_embeddings: composed
  - override /data: wnja

data:
  synonyms: 0
  rivals: 64
  batch_size: 1024

# With three facts for each word, whatever a word learns for itself overfits.
model:
  lr: 0.0025
  weight_decay: 0.7
  row_lr: 0.003
  decay: true
  embeddings:
    pretrained: [spacy:ja_ginza, sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2]
    entity_dim: 128
    predicate_dim: 8
    side_weight: 0.6
    word_dropout: 1
    dropout: 0.0
  second_embeddings:
    pretrained: ${model.embeddings.pretrained}
    entity_dim: ${model.embeddings.entity_dim}
    predicate_dim: ${model.embeddings.predicate_dim}
    hidden_dim: 384
    side_weight: 0.6
    input_dropout: 0.25
    word_dropout: 1
    dropout: 0.0

selection:
  patience: null

trainer:
  max_epochs: 6
