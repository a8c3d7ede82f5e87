"""The Neural DTS classifiers, which tell facts from non-facts."""
