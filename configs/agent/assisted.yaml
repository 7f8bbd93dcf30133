# @package _global_
# The default agent, which asks a language model where it is in doubt. `llm=` picks it on a site with a server.
defaults:
  - /generator: page
  - /planner: assisted
  - /prior: effects
  - /reward: effects
  - /reward@guide: effects
  - _self_
