# @package model.embeddings
# A free vector for each word of the training facts, as in the paper.
_target_: ndts.models.embeddings.LearnedEmbeddings
entity_dim: 32
predicate_dim: 32
init_std: 0.1
dropout: 0.4
