# Standard output is for results.
defaults:
  - default

handlers:
  console:
    stream: ext://sys.stderr
loggers:
  # These would print each job's overrides, and one may be a key that was typed by mistake.
  hydra._internal.core_plugins: {level: ERROR}
  hydra_plugins: {level: ERROR}
  alembic: {level: WARNING} # Optuna imports it
  # These would report every request to the hub or to a chat model.
  httpx: {level: WARNING}
  httpx2: {level: WARNING}
  openai: {level: WARNING}
