"""`parser-agent schema`."""

import json
from argparse import Namespace

from parser_agent.experiments.task_file import task_schema
from parser_agent.flows.parse import flow_schema


def main(flags: Namespace) -> int:
    print(json.dumps(task_schema() if flags.kind == "tasks" else flow_schema(), indent=2))
    return 0
