# Your own table with the columns sentence and formula, or ccg2lambda's .sem.xml files.
_target_: ndts.datamodules.generation.sentences.SentenceDataModule
corpus: pairs
