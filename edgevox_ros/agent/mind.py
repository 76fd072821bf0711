"""Understanding with the profile's hooks round it, for the agent and for `edgevox-ros understand` alike."""

from dataclasses import replace

from edgevox_ros.agent.builtin_hooks import load_hooks
from edgevox_ros.agent.hooks import Notes, Veto
from edgevox_ros.language.context import Context
from edgevox_ros.language.understanding import CANCEL, Interpreter, Understanding
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.validator import Refusal

TEXT = "text"  # in the notes: the sentence as the hooks left it


class Mind:
    def __init__(self, profile: Profile) -> None:
        self.interpreter, self.hooks = Interpreter(profile), load_hooks(profile)

    def understand(self, text: str, context: Context, notes: Notes) -> Understanding:
        """No hook can take a stop or a cancel away."""
        plain = self._read(text, context)
        if plain.control == CANCEL or (plain.stop and not plain.calls):
            return plain
        goes_on = context.lacks_its_end or self.interpreter.parser.joint.ends(self.interpreter.tokenizer(text), 0)
        if context.lead and goes_on and not (plain.stop or plain.control or plain.empty):
            text = f"{context.lead.rstrip('.!?, ')}, {text}"
            plain = replace(self._read(text, context), named=plain.named)
        try:
            notes[TEXT] = self.hooks.apply("run_start", text, notes)
        except Veto as veto:
            return Understanding(stop=plain.stop, named=plain.named, reply=str(veto), tier="hooks")
        if notes[TEXT] == text:
            return plain
        changed = self._read(notes[TEXT], context)
        return replace(changed, stop=changed.stop or plain.stop, named=changed.named or plain.named)

    def _read(self, text: str, context: Context) -> Understanding:
        """ "Go home when the battery is low" must not begin by going home."""
        meaning, skills = self.interpreter.understand(text, context), self.interpreter.profile.skills
        if meaning.calls[1:] and any(skills[call.skill].alone for call in meaning.calls):
            return replace(meaning, calls=(), reply=self.interpreter.lexicon.reply("say_when_first"))
        return meaning

    def cleared(self, call: Call, notes: Notes) -> Call:
        """The call as the hooks let it run. Raises Refusal."""
        try:
            changed = self.hooks.apply("before_tool", replace(call, args=dict(call.args)), notes)
        except Veto as veto:
            raise Refusal(str(veto)) from None
        if changed.skill != call.skill:
            raise Refusal(self.interpreter.lexicon.reply("vetoed"))
        return call if changed == call else self.interpreter.validator.completed(Call(call.skill, changed.args))
