"""Facts and their negatives, split for training a classifier."""
