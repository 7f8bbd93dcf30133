"""The network, the embedding model and the language-model client. Each loads on first use."""
