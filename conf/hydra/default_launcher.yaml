# @package _global_
# `ndts train` sets NDTS_LAUNCHER, unless you have: to ray if that extra is installed.
# This has a file of its own so that an experiment can choose another launcher.
defaults:
  - override /hydra/launcher: ${oc.env:NDTS_LAUNCHER,basic}
