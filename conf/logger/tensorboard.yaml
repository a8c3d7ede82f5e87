# TensorBoard, as well as the CSV files: tensorboard --logdir outputs
name: tensorboard
