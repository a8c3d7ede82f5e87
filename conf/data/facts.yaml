# Your own table of facts, or meanings as lightblue or `ndts parse` prints them.
defaults:
  - common/facts@_here_
  - _self_

corpus: facts
