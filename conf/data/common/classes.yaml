# The options of WordNet's classes.
_target_: ndts.datamodules.classification.classes.ClassDataModule
sample: null # use only this many words, the most frequent
test_share: 0.04 # of the words
val_share: 0.04
batch_size: 1536
