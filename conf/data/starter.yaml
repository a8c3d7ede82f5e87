# Everyday Japanese sentences that ship with ndts.
defaults:
  - common/facts@_here_
  - _self_

corpus: starter
