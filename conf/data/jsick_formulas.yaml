# JSICK's sentences (Yanaka and Mineshima 2022) with the Japanese grammar's formulas. It serves
# parsing and generation, so the task's file names the data module.
corpus: jsick_formulas
