# @package _global_
# Which classes an English noun belongs to, for `ndts infer --oracle`.
defaults:
  - override /data: classes_en
  - override /embeddings: evidence

selection:
  monitor: val/average_precision

model:
  lr: 0.005
  weight_decay: 0.01
  row_lr: null
  decay: true
  min_precision: 0.91
  embeddings:
    pretrained: spacy:en_core_web_lg
