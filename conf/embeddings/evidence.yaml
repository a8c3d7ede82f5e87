# @package model.embeddings
# For data=classes_en and classes_ja: the votes of a noun's neighbours, its ending and a dictionary.
_target_: ndts.models.classification.evidence_embeddings.EvidenceEmbeddings
pretrained: auto # the language's spaCy table; or spacy:PACKAGE, a hub name or a folder
entity_dim: 32
predicate_dim: 4
hidden_dim: 128
dictionary: true # JMdict for Japanese, WordNet's definitions for English
dictionary_dropout: 0.1
