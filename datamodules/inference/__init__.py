"""The gaps that the prover finds in labelled pairs."""
