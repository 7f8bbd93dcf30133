"""Worker processes that each load models."""

from loky import ProcessPoolExecutor

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
"""Workers are the parallelism, and a sum's last digits must not depend on how many there are."""


def worker_pool(processes: int) -> ProcessPoolExecutor:
    # loky would take a loaded model for a leak, and replace the worker.
    return ProcessPoolExecutor(processes, env=ONE_THREAD | {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"})
