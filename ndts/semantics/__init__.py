"""One theory of meaning for every language. It sees classes of words, and never a spelling."""
