# English sentences with formulas that ship with ndts.
_target_: ndts.datamodules.parsing.formulas.FormulaDataModule
corpus: starter
