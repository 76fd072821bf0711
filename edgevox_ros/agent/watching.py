"""Topics that the profile has the agent watch: facts for the dialogue, and alerts to speak."""

import logging
from typing import Any

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.turn import DONE
from edgevox_ros.skills.profile import Watch
from edgevox_ros.skills.templates import RenderError, render

log = logging.getLogger(__name__)


class Watcher:
    def __init__(self, agent: Agent, watch: Watch) -> None:
        self._agent, self._watch = agent, watch
        self._alert = self._error = ""

    def on_message(self, message: Any) -> None:
        agent, watch = self._agent, self._watch
        try:
            facts, alert = render([watch.remember, watch.alert], {"result": message})
        except RenderError as error:
            if str(error) != self._error:
                log.error("watch: %s: %s", watch.topic, error)
            self._error = str(error)
            return
        agent.dialogue.note_facts(facts)
        alert = str(alert or "").strip()
        is_told = watch.unless_moving and (agent.runner.motions or alert in agent.dialogue.last_reply)
        if alert and alert != self._alert and not is_told:
            agent.news_turn().end(DONE, alert)
        self._alert = alert
