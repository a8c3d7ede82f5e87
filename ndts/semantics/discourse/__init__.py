"""What a sentence takes from its context: anaphora, ellipsis, focus and presupposition."""
