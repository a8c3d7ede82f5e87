# @package _global_
# Iinuma and Bekki, section 4. Their split leaks: see the same-sentence baseline.
# Their Tables 1 and 2 are in by_model/.
defaults:
  - override /embeddings: learned
  - override /data: wnja

data:
  protocol: paper
  sample: 1000
  batch_size: 256

model:
  row_lr: null

selection:
  monitor: null
  patience: null

trainer:
  max_epochs: 1000
