"""Finds the packages. pyproject.toml cannot, because the configs lie outside the package's folder."""

from setuptools import find_namespace_packages, setup

setup(
    packages=[*find_namespace_packages(include=["parser_agent*"], exclude=["*.__pycache__"]), "parser_agent.configs"],
    package_dir={"parser_agent": "parser_agent", "parser_agent.configs": "configs"},
)
