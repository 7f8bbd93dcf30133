"""The trained prior: what it is shown of a state, and how it is asked."""

from parser_agent.support.extras import require_extra

require_extra("train", "training, or the learned baseline,", "torch", "transformers")
