# The options of WordNet's classes.
_target_: ndts.datamodules.classification.classes.ClassDataModule
sample: null # use only this many nouns, the most frequent
test_share: 0.06 # of the nouns
val_share: 0.06
outsiders: false # also test the nouns that are in none of the everyday classes
batch_size: 1536
