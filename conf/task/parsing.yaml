# @package _global_
# Semantic parsing: from a sentence to its formula.
defaults:
  - _self_
  - /data: starter_formulas

selection:
  monitor: val/equivalent

trainer:
  gradient_clip_val: 1.0

data:
  _target_: ndts.datamodules.parsing.formulas.FormulaDataModule
  path: null # the table of data=formulas
  encoding: utf-8 # of that file, such as cp932 or utf-16
  target: raw # or prenex
  split: null # published or random; null: the published one if there is one
  test_share: 0.2 # of the rows, in a random split
  val_share: 0.1 # of the training rows, where no validation split is published
  test_sample: null # test on only this many rows, drawn with the seed
  canonical: true # number the variables of each target in written order
  distinct: true # train once on a pair that is repeated
  buckets: true # batch formulas of like length
  batch_size: 16
  pretraining_epochs: 0 # over these, other text's share of an epoch falls from all to none
  pretraining_path: null # that text, a sentence a line, for our grammar; null: SNLI's or JSICK's
  pretraining_size: 14000 # at most so many of its sentences are parsed

model:
  _target_: ndts.models.parsing.parser.SemanticParser
  optimizer: adam
  lr: 1e-3
  weight_decay: 0.01
  warmup: 0.05 # share of the steps; then the rate falls linearly to 0
