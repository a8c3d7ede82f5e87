"""The neural parsers, which turn sentences into formulas."""
