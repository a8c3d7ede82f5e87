# Formulas with English sentences that ship with ndts.
_target_: ndts.datamodules.sentences.SentenceDataModule
corpus: starter
