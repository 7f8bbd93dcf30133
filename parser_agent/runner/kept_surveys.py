"""The site maps that earlier runs have made, in the user's cache folder: one for each start page and login."""

import contextlib
import hashlib
import time
from pathlib import Path

from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation
from parser_agent.core.site_map import KeptMap, SiteMap
from parser_agent.envs.site_rules import without_query
from parser_agent.runner.survey_file import kept_survey, save_survey
from parser_agent.support.files import cache_folder
from parser_agent.support.volatile import mask_url

_FRESH = 3600
"""Seconds. An older map is still tried first, but the site is surveyed anew before the agent gives up."""
_OLDEST = 30 * 86_400
"""Seconds. An older file is deleted."""


class KeptSurveys:
    """A map holds the rows that its login was shown, so no other login gets it."""

    def __init__(self, login: str) -> None:
        self._login, self._folder = login, cache_folder() / "surveys"
        self.was_used = False

    def find(self, page: Observation, least_likeness: float) -> KeptMap | None:
        """A file that cannot be read is no map."""
        file = self._file_for(page)
        try:
            age, site_map = time.time() - file.stat().st_mtime, kept_survey(file, page, least_likeness)
        except (OSError, InputError):
            return None
        self.was_used |= site_map is not None
        return KeptMap(site_map, is_fresh=age < _FRESH) if site_map else None

    def keep(self, page: Observation, site_map: SiteMap) -> None:
        """A run does not fail for want of a cache."""
        with contextlib.suppress(OSError, InputError):
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            save_survey(site_map, self._file_for(page))
            for file in self._folder.glob("*.json"):
                if time.time() - file.stat().st_mtime > _OLDEST:
                    file.unlink()

    def _file_for(self, page: Observation) -> Path:
        address = f"{without_query(page.url)} {mask_url(page.url)}"
        return self._folder / f"{hashlib.sha256(f'{address} {self._login}'.encode()).hexdigest()[:24]}.json"
