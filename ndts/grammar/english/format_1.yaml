# What the templates, word lists and classes of format 1 are called now, where that differs.
templates: {}
words: {}
classes: {}
