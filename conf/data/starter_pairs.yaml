# Formulas with English sentences that ship with ndts.
_target_: ndts.datamodules.generation.sentences.SentenceDataModule
corpus: starter
