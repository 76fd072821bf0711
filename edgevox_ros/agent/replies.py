"""The profile's reply templates, filled in."""

import logging
from collections.abc import Sequence
from typing import Any

from edgevox_ros.language.understanding import Interpreter, Understanding
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.lexicon import Lexicon, load_lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.templates import RenderError, render

log = logging.getLogger(__name__)


def words(lexicon: Lexicon, template: str, values: dict[str, Any]) -> str:
    try:
        return str(render(template, values)).strip()
    except RenderError as error:
        log.error("a reply: %s", error)
        return lexicon.reply("bad_binding")


def read_back(profile: Profile, calls: Sequence[Call], always: bool = False) -> str:
    """The whole plan in one sentence. The calls have their defaults. `always` covers skills with no words for it."""
    lexicon, text = load_lexicon(profile.language), ""
    for call in calls:
        start = words(lexicon, profile.skills[call.skill].say.start, profile.template_values(call))
        if always and not start:
            start = " ".join([profile.skills[call.skill].description, *call.said.values()])
        if text and start:
            start = lexicon.reply("then", first=text.rstrip("."), second=start[0].lower() + start[1:])
        text = start or text
    return text or (lexicon.reply("doing") if any(profile.skills[call.skill].moves for call in calls) else "")


def ask_to_confirm(interpreter: Interpreter, calls: Sequence[Call]) -> str:
    plan = read_back(interpreter.profile, [interpreter.validator.completed(call) for call in calls], always=True)
    return interpreter.lexicon.reply("confirm", plan=plan)


def help_text(profile: Profile, only_bound: bool) -> str:
    skills = [
        skill.description.rstrip(".")
        for skill in profile.skills.values()
        if (skill.bound or not only_bound) and (skill.examples or skill.patterns)
    ]
    return load_lexicon(profile.language).reply("help", skills=[text[:1].lower() + text[1:] for text in skills])


def preview(interpreter: Interpreter, understanding: Understanding) -> str:
    """What the robot would say first."""
    profile, calls = interpreter.profile, understanding.calls
    if understanding.control == "help":
        return help_text(profile, only_bound=False)
    if any(profile.skills[call.skill].needs_confirmation for call in calls):
        return ask_to_confirm(interpreter, calls)
    return understanding.reply or read_back(profile, [interpreter.validator.completed(call) for call in calls])
