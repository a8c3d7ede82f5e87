# @package _global_
# Any encoder-decoder on the Hugging Face hub or in a folder.
defaults:
  - /task/parsing
  - _self_

trainer:
  max_epochs: 10
  precision: auto # bf16 where the device has it

hydra:
  job:
    env_set:
      # Huge pages for torch's tensors on Linux. Page faults otherwise take a third of a CPU step.
      THP_MEM_ALLOC_ENABLE: "1"

model:
  network:
    _target_: ndts.models.parsing.seq2seq_parser.Seq2SeqParser
    pretrained: google-t5/t5-small
    constrained: true # write only well-formed, closed formulas
    max_source_tokens: 1024 # longer text is refused, never truncated
    max_target_tokens: 1024
