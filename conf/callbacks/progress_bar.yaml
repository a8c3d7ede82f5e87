# A terminal has the bar without this.
progress_bar:
  _target_: pytorch_lightning.callbacks.TQDMProgressBar
