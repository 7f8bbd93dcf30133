"""Ray asks cloud metadata addresses when it starts, so its cluster runs where only loopback exists."""

import os
import subprocess
import sys

import pytest

from parser_agent.experiments.results import read_results
from tests.support import ROOT

ISOLATED = ["unshare", "--net", *([] if os.geteuid() == 0 else ["--map-root-user"])]
PROGRAM = """
import fcntl, functools, socket, struct, sys
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH14x", b"lo", 0x41))  # brings loopback up
import pytest, ray
from parser_agent import InputError, Recording, bench
from tests.experiments.parts import Faulty, NamesItsGpu, mock_runner, small_suite
# Ray takes the number of GPUs on trust.
ray.init(num_cpus=2, num_gpus=2, include_dashboard=False, _node_ip_address="127.0.0.1", object_store_memory=10**8)
runner = functools.partial(mock_runner, prior=Faulty())
bench(small_suite(6), runner, f"{sys.argv[1]}/faulty", workers=2, executor="ray", episode_timeout=3)
runner = functools.partial(mock_runner, prior=NamesItsGpu())
bench(small_suite(2), runner, f"{sys.argv[1]}/gpus", workers=2, executor="ray", gpus=1)
for name, offline in (("recorded", False), ("offline", True)):
    runner = functools.partial(mock_runner, recording=Recording(f"{sys.argv[1]}/kept", offline))
    bench(small_suite(4), runner, f"{sys.argv[1]}/{name}", workers=2, executor="ray")
with pytest.raises(InputError, match="asks for gpus=3, and the Ray cluster has 2"):
    bench(small_suite(2), runner, f"{sys.argv[1]}/too-many", executor="ray", gpus=3)
"""


def test_a_ray_cluster_outlives_a_killed_worker_and_gives_each_worker_its_gpu(tmp_path):
    if subprocess.run([*ISOLATED, "true"], capture_output=True).returncode:
        pytest.skip("this machine allows no network namespace, and Ray must not start outside one")
    (tmp_path / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
    quiet = {"HOME": str(tmp_path), "RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    words = [*ISOLATED, sys.executable, "-c", PROGRAM, tmp_path / "out"]
    done = subprocess.run(words, cwd=ROOT, env=os.environ | quiet, capture_output=True, text=True, timeout=240)
    assert done.returncode == 0, done.stderr
    rows = read_results(tmp_path / "out/faulty")
    assert [row["stop_reason"] for row in rows] == ["crashed", "crashed", "timeout", "stopped", "stopped", "stopped"]
    assert rows[0]["detail"] == "its Ray worker died"
    details = sorted(row["detail"] for row in read_results(tmp_path / "out/gpus"))
    assert [detail.rpartition("GPU ")[2].split()[0] for detail in details] == ["'0'", "'1'"]
    recorded, offline = (read_results(tmp_path / "out" / name) for name in ("recorded", "offline"))
    assert [(row["fork_steps"], 1) for row in recorded] == [(row["fork_steps"], row["hit_share"]) for row in offline]
