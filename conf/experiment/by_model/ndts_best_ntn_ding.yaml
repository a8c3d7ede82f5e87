model:
  network: {identity: 5.0}
