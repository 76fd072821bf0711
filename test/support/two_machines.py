"""The scene of test_two_machines.py. It runs as the robot, in a network namespace of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

from std_srvs.srv import Trigger
from support.live import live_robot, until

COMMAND = Path(sys.executable).with_name("edgevox-ros")


def ip(commands, *prefix):
    subprocess.run([*prefix, "ip", "-batch", "-"], input=commands.replace("; ", "\n"), text=True, check=True)


def bring_up(link, host, *prefix):
    ip(
        f"link set lo up; addr add 10.77.0.{host}/24 dev {link}; link set {link} up; route add default dev {link}",
        *prefix,
    )


def play(robot):
    def obeys(text):
        robot.seen["voice/events"].clear()
        robot.say(text)
        until(lambda: robot.events("planned") and robot.is_moving)

    robot.room.echo_gain = 0  # a cut delays replies, which then sound at any time
    until(lambda: robot.seen["voice/state"] and robot.last("voice/state").state == "listening", 60)
    time.sleep(1)
    robot.call(Trigger, "voice/stop")  # stamped by the robot's clock
    robot.command("stop")  # and by the remote one
    robot.settle()
    obeys("Go to the office.")
    robot.say("Stop!")
    until(lambda: "Standing by." in robot.events("reply") and not robot.is_moving)
    robot.settle()
    obeys("Go to the kitchen.")

    ip("link set hub down")
    until(lambda: not robot.is_moving, 3)
    assert robot.last("voice/halt").source == "watchdog"
    robot.say("Turn left ninety degrees.")
    time.sleep(2.5)
    robot.velocities.clear()
    ip("link set hub up")
    until(lambda: robot.events("ended") and robot.last("voice/state").state in ("listening", "halted"), 60)
    robot.settle()
    time.sleep(1)
    assert not robot.has_moved, "what was said during the cut must not run later"
    obeys("Turn right thirty degrees.")


assert [name for _, name in socket.if_nameindex()] == ["lo"], "run it under unshare --net"
with subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE) as remote_network:
    until(lambda: not Path(f"/proc/{remote_network.pid}/ns/net").samefile("/proc/self/ns/net"))
    there = ["nsenter", f"--net=/proc/{remote_network.pid}/ns/net"]
    # Through a bridge, so that a cut loses packets as a radio does, and neither end loses its address.
    ip(f"link add near type veth peer near2; link add far2 type veth peer far netns {remote_network.pid}")
    ip("link add hub type bridge; link set near2 master hub up; link set far2 master hub up; link set hub up")
    bring_up("near", 1)
    bring_up("far", 2, *there)
    run = [COMMAND, "run", "--robot", "scout", "--sim", "toy", "--machine", "remote", "--network", "--no-llm"]
    shifted = ["env", f"CLOCK_SHIFT_S={sys.argv[1]}", f"PYTHONPATH={Path(__file__).with_name('shifted_clock')}"]
    with subprocess.Popen([*there, *shifted, *run], stdout=sys.stderr, start_new_session=True) as remote:
        try:
            with live_robot(audio=True, machine="robot") as robot:
                play(robot)
        finally:
            os.killpg(remote.pid, signal.SIGINT)
print("passed")
