"""Memory: kills at random moments, a full disk, and how long a recall takes."""

import argparse
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

from crowds import fill_memory, scout_store
from scenes import percentiles_ms
from support.live import live_robot, until

from edgevox_ros.agent.facts import CANDIDATES

PROFILE = """extends: scout
skills:
  tally:
    description: Write a number down.
    args: {number: {unit: number, whole: true}}
    moves: false
    program: [sh, -c, 'echo "$0" >> runs; sleep 0.2', "{{ number }}"]
"""


def kills(options):
    """The real agent gets facts and program jobs as fast as it takes them, and is killed meanwhile."""
    rng, numbers, facts, jobs = random.Random(0), itertools.count(), set(), set()
    folder = Path(tempfile.mkdtemp())
    (folder / "robot.yaml").write_text(PROFILE)
    settings = ["agent.programs=true", "agent.max_requests_per_s=1000", *options.set]
    with live_robot(str(folder / "robot.yaml"), settings=settings) as robot:
        launcher = robot.session.launcher
        for _ in range(options.trials):
            agent, killer = launcher.processes["agent"], None
            while agent.poll() is None:
                number = next(numbers)
                is_job = number % 5 == 0
                args = {"number": number} if is_job else {"text": f"locker {number} is empty"}
                goal = robot.session.voice.start_skill("tally" if is_job else "remember_fact", args)
                deadline_s = time.monotonic() + 1
                until(
                    lambda g=goal, a=agent, d=deadline_s: (
                        g.result.done() or a.poll() is not None or time.monotonic() > d
                    )
                )
                if goal.result.done() and goal.result.result().outcome == "done":
                    (jobs if is_job else facts).add(number)
                    if not killer:
                        (killer := threading.Timer(rng.uniform(0, 0.3), agent.kill)).start()
            robot.seen["voice/state"].clear()
            launcher.processes["agent"] = launcher._start("agent")
            until(lambda: any(state.state != "unready" for state in list(robot.seen["voice/state"])))
        time.sleep(3)
        store = scout_store("json" if "agent.store=json" in options.set else "sqlite")
        kept = {int(record.text.split()[1]) for record in store.newest(["fact"])}
        states = {int(r.data["calls"][0]["args"]["number"]): r.data["state"] for r in store.newest(["job"])}
    runs = Counter(map(int, (folder / "runs").read_text().split()))
    return {
        "kills": options.trials,
        "facts_acknowledged": len(facts),
        "facts_lost": len(facts - kept),
        "jobs_acknowledged": len(jobs),
        "jobs_lost": len(jobs - states.keys()),
        "ran_unrecorded": len(runs.keys() - states.keys()),
        "ran_twice": sum(count > 1 for count in runs.values()),
        "states": Counter(states.values()),
    }


def recall(options):
    """Through voice/command, among 10,000 facts."""
    rng = random.Random(0)
    subjects, store = fill_memory(10_000, rng), scout_store()
    searches_s = []
    for subject in subjects[: options.trials]:
        began_s = time.perf_counter()
        store.search(subject, CANDIDATES)
        searches_s.append(time.perf_counter() - began_s)
    with live_robot() as robot:
        delays_s, right = [], 0
        for subject in rng.sample(subjects, options.trials):
            time.sleep(0.06)
            sent_s = time.time()
            replies = robot.command(f"where is the {subject}").replies
            delays_s.append(time.time() - sent_s)
            right += replies[0].startswith(f"The {subject} is in")
        with_memory = percentiles_ms(robot.typed_to_motion(options.trials))
    with live_robot(without=["memory"]) as robot:
        without = percentiles_ms(robot.typed_to_motion(options.trials))
    recalled = {"right": right, "of": options.trials, **percentiles_ms(delays_s)}
    recalled["search_alone"] = percentiles_ms(searches_s)
    return {"recall": recalled, "to_motion_with_memory": with_memory, "to_motion_without": without}


def full_disk(options):
    """On a small file system of its own, in a mount namespace."""
    data = os.environ["XDG_DATA_HOME"]
    if "IN_MOUNT_NAMESPACE" not in os.environ:
        command = ["unshare", "--map-root-user", "--mount", sys.executable, *sys.argv]
        sys.exit(subprocess.run(command, env=os.environ | {"IN_MOUNT_NAMESPACE": "1"}).returncode)
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "none", data], check=True)
    with live_robot(settings=options.set) as robot:
        robot.command("remember that my keys are in the office")
        subprocess.run(f"cat /dev/zero > {data}/filler", shell=True, stderr=subprocess.DEVNULL)
        said = {
            text: robot.command(text).replies for text in ("remember that my hat is in the hall", "where are my keys")
        }
        trip = robot.start("go to the kitchen")
        until(lambda: robot.is_moving)
        said |= {"stop": robot.command("stop").replies, "trip": trip().outcome}
        said |= {"diagnosis": robot.diagnosis("agent").message}
        Path(data, "filler").unlink()
        said |= {"with room again": robot.command("remember that my hat is in the hall").replies}
    subprocess.run(["umount", data], check=True)
    return said


if __name__ == "__main__":
    benchmarks = {function.__name__.replace("_", "-"): function for function in (kills, recall, full_disk)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--set", action="append", default=[], metavar="NODE.NAME=VALUE")
    options = parser.parse_args()
    print(json.dumps(benchmarks[options.benchmark](options)))
