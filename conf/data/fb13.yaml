# @package _global_
# Triple classification, as in Socher et al. (2013).
data:
  _target_: ndts.datamodules.classification.triples.TripleDataModule
  corpus: fb13
  typed: true # whether a negative's tail is one that its relation has in training
  rivals: 32
  batch_size: 1024

model:
  by_predicate: true

draws: 1
selection:
  monitor: val/accuracy
trainer:
  max_epochs: 10
