"""Networks that judge the pieces that a proof lacks."""
