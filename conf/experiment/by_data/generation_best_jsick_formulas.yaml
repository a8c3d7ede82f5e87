# @package _global_
trainer:
  max_epochs: 20

model:
  network:
    pretrained: spacy:ja_ginza
