"""Two members of a team. In a robot's own skill, `task.team` is the same thing."""

import queue

from edgevox_ros.ros.client import connect

with connect("kitchen_camera") as camera, connect("planner") as planner:
    seen: queue.Queue[str] = queue.Queue()
    camera.team.serve("count", lambda thing, sender: camera.team.get("seen", []).count(thing))
    camera.team.put_artifact("last photo", b"the bytes of a JPEG file")
    planner.team.watch("seen", lambda things, sender: seen.put(f"{sender} sees {things}"))
    camera.team.on_message("thanks", lambda value, sender: seen.put(f"{sender} says thanks"))

    camera.team.set("seen", ["cup", "cup", "plate"])
    print(seen.get(timeout=10))
    print("cups:", planner.team.request("kitchen_camera", "count", "cup", timeout_s=5).result())
    print("photo:", len(planner.team.artifact("last photo") or b""), "bytes")
    planner.team.send("kitchen_camera", "thanks")
    print(seen.get(timeout=10))
