"""The sources of assumptions, one file each. `ndts.inference.oracle` says how they are asked."""
