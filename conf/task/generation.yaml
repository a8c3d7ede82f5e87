# @package _global_
# Generation: from a formula to its sentence.
defaults:
  - _self_
  - /data: starter_pairs

selection:
  monitor: val/bleu

trainer:
  gradient_clip_val: 1.0

data:
  _target_: ndts.datamodules.generation.sentences.SentenceDataModule
  path: null # the file or folder of data=pairs, or SNLI's official files
  encoding: utf-8 # of that file, such as cp932 or utf-16
  formulas: fol # the grammar's, for data=snli and the round trip; dts keeps all that the type has
  linearisation: null # char, token, tree or graph, for model=lstm_seq2seq
  max_words: 60
  train_size: null # null: all that is not held out
  val_size: 2285 # a small corpus holds out at most 18% for validation
  test_size: 1500 # and 12% for the test
  round_trip: true # parse the outputs again, with the English grammar
  batch_size: 32

model:
  _target_: ndts.models.generation.generator.SentenceGenerator
  optimizer: adam
  lr: 3e-3
  weight_decay: 0.1
  warmup: 0.05 # share of the steps; then the rate falls linearly to 0
  beam: 1 # for the test and for ndts predict
  round_trip: ${data.round_trip}
  formulas: ${data.formulas}
