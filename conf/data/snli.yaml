# SNLI's sentences (Bowman et al. 2015) with the English grammar's formulas, in Manome's sizes.
_target_: ndts.datamodules.generation.sentences.SentenceDataModule
corpus: snli
train_size: 9140
