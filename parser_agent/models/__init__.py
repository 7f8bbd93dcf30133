"""Pretrained models, loaded on first use."""
