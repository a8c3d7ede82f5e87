# Your own table, with the columns sentence and formula.
_target_: ndts.datamodules.parsing.formulas.FormulaDataModule
corpus: table
