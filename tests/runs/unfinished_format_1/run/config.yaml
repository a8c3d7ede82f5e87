seed: 0
draws: 2
max_memory_gb: 4
selection:
  monitor: val/auroc
  patience: 4
trainer:
  max_epochs: 8
  accelerator: auto
  devices: 1
  precision: 32-true
model:
  _target_: ndts.models.classifier.FactClassifier
  optimizer: adam
  lr: 0.03
  weight_decay: 0.1
  row_lr: 0.1
  decay: true
  calibrated: true
  by_predicate: false
  network:
    entity_dim: 4
    predicate_dim: 2
    _target_: ndts.models.mlp.MLP
    hidden_dims:
    - 8
    activation: relu
  embeddings:
    _target_: ndts.models.embeddings.LearnedEmbeddings
    entity_dim: 4
    predicate_dim: 2
    init_std: 0.1
    dropout: 0.4
data:
  _target_: ndts.datamodules.facts.FactDataModule
  path: facts.csv
  lang: null
  lexicon: null
  protocol: sound
  sample: null
  sample_seed: 0
  synonyms: 0
  wordnet: false
  test_share: 0.1
  val_share: 0.1
  rivals: null
  batch_size: 64
  corpus: facts
logger:
  name: csv
