# @package _global_
# In-context learning with a chat model. The key is read from OPENAI_API_KEY, and only from there.
defaults:
  - /task/parsing
  - _self_

model:
  network:
    _target_: ndts.models.parsing.icl_parser.InContextParser
    name: gpt-4o-mini # or gpt-4o
    base_url: null # null: OPENAI_BASE_URL, else OpenAI's
    shots: 3
    selection: random # the same examples for every sentence; or similar
    # Set any of the next three to null for a server that rejects it.
    seed: ${seed} # draws the examples, and is sent with each request
    temperature: 0.7
    max_tokens: 1024
    max_tokens_name: null # max_completion_tokens at OpenAI's address, else max_tokens
    run_seed: ${seed} # draws the examples if seed is null
    prompt_path: null # a file to use in place of the prompt below
    prompt: |-
      Write the logical formula of the last text in the style of these examples. Answer with the formula and nothing else.

      {examples}

      Text: {text}
      Formula:
    concurrency: 8
    retries: 5
    timeout: 120 # seconds for one request
