"""A turn that only the language model can take: its words, its queries, and the orders that it proposes."""

import asyncio
from itertools import takewhile

from edgevox_ros.agent.consultation import Consultant, Consultation
from edgevox_ros.agent.dialogue import Dialogue
from edgevox_ros.agent.steps import Performer
from edgevox_ros.agent.turn import Turn
from edgevox_ros.llm.prompting import SAY
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.validator import Refusal


async def chat(
    consultant: Consultant, performer: Performer, dialogue: Dialogue, text: str, turn: Turn
) -> tuple[tuple[Call, ...], bool]:
    """The calls that act, if any, and whether they may run without the person's yes. Raises Refusal and SkillFailed."""
    interpreter, skills = consultant.mind.interpreter, consultant.mind.interpreter.profile.skills
    consultation = Consultation(consultant, text, dialogue.context, dialogue.history, turn.notes)
    for hop in range(consultant.settings.llm_max_hops):
        calls = await consultation.ask(turn.say)
        queries = tuple(takewhile(lambda call: not skills[call.skill].acts, calls))
        if hop == 0 and turn.replies:
            dialogue.note_exchange(text, f"{SAY} {' '.join(turn.replies)}")
        if not queries:
            return calls, False
        performer.check_runnable(steps := [performer.step(call) for call in queries])
        turn.emit("planned", "llm", queries)
        dialogue.note_plan(queries)
        replies = await asyncio.gather(*(performer.perform(step, turn) for step in steps))
        for reply in replies:
            turn.say(reply)
        consultation.tell_results(queries, replies)
        if conditional := await consultation.conditional_order(replies):
            order, is_certain = conditional
            return order, is_certain and not any(skills[call.skill].moves for call in order)
    raise Refusal(interpreter.lexicon.reply("gave_up"))
