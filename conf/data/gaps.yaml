# The gaps that the prover finds in labelled pairs.
_target_: ndts.datamodules.inference.gaps.GapDataModule
pairs: sick:train # any corpus or table that `ndts infer` reads
conventions: null # null: the corpus's own
sample: null # use only this many pairs
encoding: utf-8
labels: null # what the file's labels mean, as for `ndts infer --labels`
test_share: 0.1 # of the premises
val_share: 0.1
batch_size: 16
