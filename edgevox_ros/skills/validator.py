"""The one check that every call passes, whoever made it."""

import math
from typing import Any

from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Argument, Value
from edgevox_ros.skills.templates import render

MAX_NAMES_SPOKEN = 8
MAX_TEXT = 500


class Refusal(Exception):
    """The call must not run. The message is what the robot says."""

    def __init__(self, reply: str, argument: str | None = None, missing: bool = False) -> None:
        super().__init__(reply)
        self.argument = argument  # a better value for it would mend the call
        self.missing = missing


class Validator:
    def __init__(self, profile: Profile, lexicon: Lexicon) -> None:
        self._profile, self._lexicon = profile, lexicon

    def check(self, call: Call) -> None:
        """Raises Refusal."""
        skill = self._profile.skills.get(call.skill)
        if skill is None:
            raise Refusal(self._lexicon.reply("unknown_skill", name=call.skill))
        for name, value in call.args.items():
            if name not in skill.args or skill.args[name].first:
                raise Refusal(self._lexicon.reply("unknown_argument", skill=call.skill, name=name))
            self._check_value(name, skill.args[name], value, call.said.get(name))
        for name, argument in skill.args.items():
            if argument.required and name not in call.args:
                raise Refusal(self.question(name, argument), name, missing=True)

    def completed(self, call: Call) -> Call:
        """The call with its defaults filled in, and with words for every value. Raises Refusal."""
        self.check(call)
        args, said = dict(call.args), dict(call.said)
        for name, argument in self._profile.skills[call.skill].args.items():
            if name not in args and argument.default is not None:
                args[name] = render(argument.default, args)
                self._check_value(name, argument, args[name], None)
            if name in args and name not in said:
                value = args[name]
                said[name] = self._lexicon.speak_quantity(float(value), argument.unit) if argument.unit else str(value)
        return Call(call.skill, args, said, call.assumed)

    def question(self, name: str, argument: Argument) -> str:
        return argument.ask or self._lexicon.reply("missing", name=name.split("_")[0])

    def _check_value(self, name: str, argument: Argument, value: Any, said: str | None) -> None:
        if argument.unit:
            self._check_quantity(name, argument, value, said)
            return
        if argument.words:
            if not isinstance(value, str) or not 0 < len(value.split()) <= argument.words or len(value) > MAX_TEXT:
                raise Refusal(self.question(name, argument), name)
            return
        lists = [self._profile.name_lists[key] for key in argument.names]
        if not isinstance(value, str | bool) or not (value in argument.choices or any(value in n for n in lists)):
            valid: list[Value] = [name for names in lists for name in names] or [*argument.choices]
            valid = valid if len(valid) <= MAX_NAMES_SPOKEN else []
            raise Refusal(self._lexicon.reply("unknown_value", value=value, valid=valid), name)

    def _check_quantity(self, name: str, argument: Argument, value: Any, said: str | None) -> None:
        if type(value) not in (int, float) or not abs(value) < 1e15 or math.isnan(value):
            raise Refusal(self._lexicon.reply("not_a_number", name=name), name)
        if argument.whole and value != round(value):
            raise Refusal(self._lexicon.reply("not_whole"), name)
        for key, limit, sign in (("too_little", argument.min, -1), ("too_much", argument.max, 1)):
            if limit is not None and sign * (value - limit) > 0:
                said = said or self._lexicon.speak_quantity(value, argument.unit)
                limit_words = self._lexicon.speak_quantity(limit, argument.unit)
                raise Refusal(self._lexicon.reply(key, said=said, limit=limit_words), name)
