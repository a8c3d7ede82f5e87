# @package _global_
trainer:
  max_epochs: 12

model:
  network:
    pretrained: spacy:ja_ginza
