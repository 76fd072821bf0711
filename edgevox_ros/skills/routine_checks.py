"""What can be known of a profile's routines before they run."""

from collections.abc import Iterator, Mapping

from edgevox_ros.errors import unknown
from edgevox_ros.skills.routine import Node
from edgevox_ros.skills.sections import Specialist
from edgevox_ros.skills.skill import TEMPLATE_NAMES, Skill
from edgevox_ros.skills.templates import variables

MAX_DEPTH = 10


def check_routines(skills: Mapping[str, Skill], specialists: Mapping[str, Specialist], team: Mapping[str, str]) -> None:
    """Raises ValueError."""

    def used(node: Node) -> Iterator[str]:
        for each in node.walk():
            yield from filter(None, (each.run, *(each.skills or ())))
            yield from specialists[each.tell].skills if each.tell and each.tell in specialists else ()

    def follow(path: list[str]) -> None:
        if path[-1] in path[:-1] or len(path) > MAX_DEPTH:
            raise ValueError(f"it runs itself, or is nested more than {MAX_DEPTH} deep: {' > '.join(path)}")
        for name in set(used(routine)) & skills.keys() if (routine := skills[path[-1]].routine) else ():
            follow([*path, name])

    def check(skill: Skill, routine: Node) -> None:
        for name in used(routine):
            if name not in skills:
                raise ValueError(unknown("skill", name, skills))
            if skills[name].moves and not skill.moves:
                raise ValueError(f"{name} moves, so the routine needs 'moves: true'")
            if skills[name].leads_to_motion and not skill.may_lead_to_motion:
                raise ValueError(f"{name} leads to motion, so the routine needs 'leads_to_motion: true'")
        known = [*skill.args, *TEMPLATE_NAMES, *(node.keep for node in routine.walk() if node.keep)]
        for name in variables(routine.model_dump()).difference(known):
            raise ValueError(unknown("name", name, known))
        for node in routine.walk():
            if node.tell and node.tell not in (*specialists, *team):
                raise ValueError(unknown("agent", node.tell, [*specialists, *team]))
            if node.tell in team and not skill.may_lead_to_motion:
                raise ValueError(f"{node.tell} may move, so the routine needs 'leads_to_motion: true'")
            for name in (node.args or {}).keys() - skills[node.run].args.keys() if node.run else ():
                raise ValueError(f"{node.run}: {unknown('argument', name, skills[node.run or ''].args)}")
            if (
                node.kind in ("parallel", "supervisor")
                and sum(any(skills[n].moves for n in used(c)) for c in node.children) > 1
            ):
                raise ValueError(f"only one branch of a {node.kind} may move")

    for name, specialist in specialists.items():
        for missing in set(specialist.skills).difference(skills):
            raise ValueError(f"specialists.{name}: {unknown('skill', missing, skills)}")
    for name, skill in skills.items():
        try:
            if skill.routine:
                follow([name])
                check(skill, skill.routine)
        except ValueError as error:
            raise ValueError(f"skills.{name}.routine: {error}") from None
