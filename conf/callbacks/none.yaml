# `selection` brings a ModelCheckpoint and an EarlyStopping. Add any other callback by its class:
#   +callbacks.rates._target_=pytorch_lightning.callbacks.LearningRateMonitor
# or choose several files of this group: callbacks='[lr_monitor,model_summary]'
{}
