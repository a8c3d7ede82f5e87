# @package _global_
# Neural DTS: tell facts from non-facts.
defaults:
  - _self_
  - /embeddings: composed
  - /data: starter

draws: 4

selection:
  monitor: val/auroc
  patience: 15

model:
  _target_: ndts.models.classification.classifier.FactClassifier
  optimizer: adam
  lr: 0.002
  weight_decay: 0.1
  row_lr: 0.1 # Adagrad's, for the rows of word tables; null: they are trained like the rest
  decay: false # warm up, and then lower both rates to zero by trainer.max_epochs
  calibrated: true # fit the probabilities to validation data
  by_predicate: false # a threshold for each predicate
  min_precision: null # choose the threshold for this precision, and not for accuracy
  network:
    entity_dim: ${model.embeddings.entity_dim}
    predicate_dim: ${model.embeddings.predicate_dim}
