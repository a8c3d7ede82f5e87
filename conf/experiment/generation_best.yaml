# @package _global_
# The copying generator on all SNLI pairs that are not held out.
defaults:
  - override /model: copy_generator
  - override /data: snli

data:
  train_size: null
  batch_size: 64

# The rate falls to 0, so the last epoch is the one to test.
selection:
  monitor: null

trainer:
  max_epochs: 24

model:
  optimizer: muon
  lr: 5e-3
  weight_decay: 0.25
  network:
    pretrained: spacy:en_core_web_md
    dropout: 0.2
