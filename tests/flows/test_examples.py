import json
import os
import socket
import sqlite3
import subprocess
from contextlib import closing
from urllib.parse import quote, quote_plus

from parser_agent import read_trace
from parser_agent.main import main
from tests.support import ROOT, command, run_cli

EXAMPLES = ROOT / "examples" / "flows"


def test_the_weather_goes_through_mousepad_into_a_file(tmp_path):
    home = {name: str(tmp_path / "home") for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
    flow = command("flow", "run", EXAMPLES / "weather.yaml", "--out", tmp_path / "run", "--json", "--yes")
    # An X server resets when its last client leaves, and drops one that is just connecting.
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24 -noreset", "dbus-run-session", "--"]
    done = subprocess.run([*screen, *flow], capture_output=True, text=True, timeout=200, env=os.environ | home)
    status = json.loads(next(line for line in done.stdout.splitlines() if line.startswith("{")))
    assert (status["status"], status["message"]) == ("done", None)
    assert (tmp_path / "run" / "work" / "weather.txt").read_text().strip() == "Light rain, 11 °C"
    assert status["result"]["saved"] == "Light rain, 11 °C"


def test_an_order_waits_for_approval_from_another_process_and_is_placed_once(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from real_apps import serving

    def orders():
        with closing(sqlite3.connect(tmp_path / "shop" / "app.db")) as database:
            lines = database.execute("SELECT order_id, title FROM order_line").fetchall()
            return database.execute("SELECT count(*) FROM order_order").fetchone()[0], {title for _, title in lines}

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    secret, out = "oak-Tr33/leaf", tmp_path / "run"
    words = ("flow", "run", EXAMPLES / "order.yaml", "--out", out, "--yes", "--input", f"shop=http://127.0.0.1:{port}")
    with serving("oscar", port, tmp_path / "shop"):
        try:
            first = run_cli(
                *words, "--secret", "SHOP_PASSWORD", env=os.environ | {"SHOP_PASSWORD": secret}, timeout=800
            )
            assert (first.returncode, orders()[0]) == (4, 0), first.stdout + first.stderr
            assert 'needs_approval: click button "Place order"' in first.stdout
            second = run_cli("flow", "continue", out, "--approve")
        finally:
            run_cli("flow", "cancel", out)
    assert second.returncode == 0, second.stdout
    assert orders()[0] == 1 and "Copper kettle" in orders()[1]
    assert main(["trace", "view", str(out)]) == 0
    said = [first.stdout, first.stderr, second.stdout, second.stderr]
    everything = "".join([*said, *(path.read_text() for path in out.rglob("*") if path.is_file())])
    assert "{{SHOP_PASSWORD}}" in everything
    assert not any(form in everything for form in (secret, quote(secret, safe=""), quote_plus(secret)))


def test_two_extractions_make_one_report(tmp_path, capsys):
    words = ["flow", "run", str(EXAMPLES / "report.yaml"), "--schema", str(EXAMPLES / "report.schema.json")]
    assert main([*words, "--out", str(tmp_path), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)["result"]
    assert result["north"]["trees"] == [{"name": "Silver birch", "price": 34}, {"name": "Rowan", "price": 28.5}]
    assert result["south"]["trees"] == [{"name": "Field maple", "price": 19}, {"name": "Crab apple", "price": 41.25}]
    report = (tmp_path / "work" / "report.md").read_text()
    assert "| Rowan | £28.50 |" in report and "| Crab apple | £41.25 |" in report
    assert [step.title for step in read_trace(tmp_path / "tasks" / "north").steps] == [
        "browse: site/north.html",
        "extract: name price",
    ]
