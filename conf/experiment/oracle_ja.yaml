# @package _global_
# Which classes a Japanese noun belongs to, for `ndts infer --oracle`.
defaults:
  - override /data: classes_ja
  - override /embeddings: evidence

selection:
  monitor: val/average_precision

model:
  lr: 0.005
  weight_decay: 0.01
  row_lr: null
  decay: true
  min_precision: 0.93 # two standard errors over 0.9, for unseen nouns
