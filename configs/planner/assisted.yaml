defaults: [effects, _self_]
_target_: parser_agent.components.AssistedPlanner
finalists: 6
sureness: 0.6
surest: 0.95
splits: true
proposed_steps: 8
