"""The one place where a secret's value reaches a page."""

from parser_agent.core.action import Action, secret_in
from parser_agent.envs.browser.inputs import Inputs, Refused
from parser_agent.envs.browser.profile import Profile
from parser_agent.envs.site_rules import origin


async def type_secret(profile: Profile, inputs: Inputs, action: Action) -> None:
    """Only on the origin that it is meant for, and into the field that first took it. A fork types a stand-in."""
    episode, name = profile.episode, secret_in(action.value)
    assert name is not None and action.target is not None
    index, element = inputs.find(action.target)
    here, meant = str(await inputs.call(index, "origin")), episode.secrets.origins.get(name)
    if not (episode.rules.owns(here) if meant is None else meant and origin(here) == origin(meant)):
        raise Refused(f"the secret {name} is not meant for {here}")
    field = (here, element.role, element.name or element.hint.partition(" ")[0], element.attrs.get("type", ""))
    if "editable" not in element.states or episode.secret_fields.get(name, field) != field:
        raise Refused(f"the secret {name} is not meant for this field")
    if not await inputs.call(index, "focusOnly"):
        raise Refused("the page moved the focus elsewhere, so the secret was not typed")
    if profile.live:
        episode.secret_fields[name] = field
    # At once and not key by key, so that the page cannot move the focus on the way.
    await profile.tab.page.keyboard.insert_text(
        episode.secrets.values[name] if profile.live else episode.secrets.stand_in(name)
    )
