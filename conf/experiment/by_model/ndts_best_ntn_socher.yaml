model:
  network: {slices: 2, tensors: 6, identity: 1.2}
