"""The functions behind the `places` pack."""

from edgevox_ros.agent.task import Task


async def remember(task: Task, name: str) -> str:
    return await task.names.remember(name, await task.locate())


async def forget(task: Task, place: str) -> str:
    return await task.names.forget(place)
