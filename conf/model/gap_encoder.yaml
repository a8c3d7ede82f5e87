# @package _global_
# Fine-tunes an encoder of natural language inference, for `ndts infer --oracle`.
defaults:
  - /task/inference
  - _self_

model:
  network:
    _target_: ndts.models.inference.gap_classifier.GapEncoder
    pretrained: auto # the one that `--oracle pretrained` takes for the language; a hub name or folder
    trained_layers: 4 # the last ones; the others stay as they were pretrained
