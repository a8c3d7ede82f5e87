"""Facts as tensors, and scores as decisions."""
