# SICK's sentences with ccg2lambda's formulas (Funakura, Kim and Mineshima 2025).
_target_: ndts.datamodules.parsing.formulas.FormulaDataModule
corpus: sick_formulas
