"""All that a module of Python skills or hooks needs."""

from edgevox_ros.agent.hooks import Hook, Veto
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.routines import run_routine
from edgevox_ros.agent.task import Task
from edgevox_ros.skills.functions import skill, tool
from edgevox_ros.skills.routine import Node
from edgevox_ros.skills.skill import Argument

__all__ = ["Argument", "Hook", "Node", "SkillFailed", "Task", "Veto", "run_routine", "skill", "tool"]
