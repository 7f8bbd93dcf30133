"""Loading a pretrained model."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, TypeVar

from parser_agent.core.errors import EnvError, first_line

T = TypeVar("T")
_REVISIONS = {
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "cross-encoder/nli-deberta-v3-xsmall": "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    "google/flan-t5-base": "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "31b70e2e869a7173562077fd711b654946d38674",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "12fd25f77366fa6b3b4b768ec3050bf629380bac",
}
"""The commits that the shipped weights and the published figures rest on. A model's owner can move its branch."""


def from_disk_or_hub(name: str, load: Callable[..., T], what: str, remedy: str) -> T:
    """`load` is given the keywords that say where to find the model `name`."""
    pinned = {"revision": _REVISIONS[name]} if name in _REVISIONS else {}
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    try:
        try:
            # A copy on disk needs no network, and a run should not wait for one.
            return load(local_files_only=True, **pinned)
        except (OSError, ValueError):
            return load(**pinned)
    except Exception as error:
        raise EnvError(f"cannot load {what} {name} ({first_line(error)[:160]}): {remedy}") from error


def with_transformers(name: str, load: Callable[..., T], what: str, remedy: str) -> T:
    """As `from_disk_or_hub`, for libraries that print as they load. Standard output may be a command's JSON."""

    def quietly(**where: object) -> T:
        with redirect_stdout(sys.stderr):
            from transformers.utils.logging import disable_progress_bar

            disable_progress_bar()
            return load(**where)

    return from_disk_or_hub(name, quietly, what, remedy)


def file_of(file: str, name: str, what: str, remedy: str) -> Path:
    def load(**where: Any) -> Path:
        from huggingface_hub import hf_hub_download

        return Path(hf_hub_download(name, file, **where))

    return from_disk_or_hub(name, load, what, remedy)
