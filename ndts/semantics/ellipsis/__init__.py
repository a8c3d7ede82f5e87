"""What a sentence leaves out. It is copied from the text before it."""
