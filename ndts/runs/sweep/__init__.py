"""Sweeps: Hydra's sweepers choose the jobs, and its launchers run those that are left to do."""
