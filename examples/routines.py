"""A routine in Python, which routines.yaml loads. Say "keep watch"."""

from edgevox_ros.api import Node, Task, run_routine, skill


@skill(examples=["keep watch"], moves=True)
async def keep_watch(task: Task) -> str:
    """Turn once round while the light blinks."""
    blink = Node(
        sequence=[Node(run="set_light", args={"on": True}), Node(wait_s=0.5), Node(run="set_light", args={"on": False})]
    )
    quarter = Node(run="turn", args={"direction": "left", "angle_deg": 90})
    await run_routine(task, Node(supervisor=[Node(loop=blink, times=3), Node(loop=quarter, times=4)], times=2))
    return "All is quiet."
