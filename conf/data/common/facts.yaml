# The options of facts that come from sentences or from your table.
_target_: ndts.datamodules.classification.facts.FactDataModule
path: null # the file of data=text or data=facts
encoding: utf-8 # of that file, such as cp932 or utf-16
lang: null # of data=facts: ja or en; null: ja if most words are, else none
lexicon: null # your additions to the shipped lexicon, in YAML
protocol: sound # or paper
sample: null # use only this many sentences, drawn with sample_seed
sample_seed: ${seed}
synonyms: 0 # WordNet synonyms added for each training fact
wordnet: false # keep synonyms of held-out facts out of training, even with synonyms=0
test_share: 0.1 # of the distinct facts; the paper's protocol takes one from every sentence
val_share: 0.1
rivals: null # negatives for each training fact, shared by a group of as many; null: one of its own
batch_size: null # null: 16 batches an epoch, of 64 to 2,048 facts
refit: false # train on every fact; the run then has fit/… scores, and no test/… ones
