# Your own Japanese sentences, one a line.
defaults:
  - common/facts@_here_
  - _self_

corpus: text
