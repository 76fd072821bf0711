"""The heavy nodes in one network namespace and the robot in another, with clocks an hour apart."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SCENE = Path(__file__).with_name("support") / "two_machines.py"
PRIVATE_NETWORK = ["unshare", "--map-root-user", "--net"]


@pytest.mark.parametrize("shift_s", ["3600", "-3600"])
def test_a_cut_link_halts_the_robot_and_it_obeys_again_afterwards(shift_s):
    if subprocess.run([*PRIVATE_NETWORK, "true"]).returncode:
        pytest.skip("this system does not let a user make a network namespace")
    # The only link is a veth pair between two namespaces that end with this test.
    env = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET", "FASTDDS_BUILTIN_TRANSPORTS": "UDPv4"}
    env |= {"PYTHONPATH": str(SCENE.parents[1]), "PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}
    done = subprocess.run(
        [*PRIVATE_NETWORK, sys.executable, SCENE, shift_s], env=os.environ | env, capture_output=True, text=True
    )
    assert done.returncode == 0 and done.stdout.endswith("passed\n"), done.stdout + done.stderr
