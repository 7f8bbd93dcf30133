_target_: parser_agent.components.RankedPrior
checkpoint: ${judge}
ranker: null  # a file from `train --ranker`
