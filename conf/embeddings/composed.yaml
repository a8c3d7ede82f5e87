# @package model.embeddings
# A vector for any word: from pretrained vectors, from its pieces, and from training.
_target_: ndts.models.classification.composed_embeddings.ComposedEmbeddings
pretrained: auto # the language's spaCy table; or a list of spacy:PACKAGE, hub names and folders
entity_dim: 64
predicate_dim: 32
hidden_dim: 0 # of a hidden layer after the pretrained vectors; 0: their map is linear
side_weight: 1.0 # of all but the first pretrained vector of a word
init_std: 0.01
input_dropout: 0.3 # on the pretrained vectors
word_dropout: 0.5 # how often a word's own vector is hidden; 1: words have none
dropout: 0.1 # on the composed vectors
