"""Keeps ROS traffic on this machine, with room for many robots."""

import os
from contextlib import suppress

from edgevox_ros.files import write_whole
from edgevox_ros.paths import cache_dir

PROFILES_VARIABLE = "FASTRTPS_DEFAULT_PROFILES_FILE"
UNCALLED_PARTICIPANTS = range(32, 100)  # LOCALHOST calls on the first 32 alone, and Fast DDS has ports for 100
_PEER = "<locator><udpv4><address>127.0.0.1</address><port>{}</port></udpv4></locator>"
_PROFILES = """<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
<participant profile_name="edgevox_ros" is_default_profile="true">
<rtps><builtin><initialPeersList>{}</initialPeersList></builtin></rtps>
</participant>
</profiles>
"""


def keep_traffic_local() -> None:
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    os.environ.pop("ROS_STATIC_PEERS", None)
    domain = os.environ.get("ROS_DOMAIN_ID") or "0"
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    elif PROFILES_VARIABLE not in os.environ and domain.isdecimal():
        with suppress(OSError):  # with a read-only cache, there is still room for 32
            os.environ[PROFILES_VARIABLE] = _profile_with_more_peers(int(domain))


def _profile_with_more_peers(domain: int) -> str:
    ports = (7410 + 250 * domain + 2 * participant for participant in UNCALLED_PARTICIPANTS)  # as RTPS lays down
    file = cache_dir() / f"loopback-peers-{domain}.xml"
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, _PROFILES.format("".join(_PEER.format(port) for port in ports if port < 2**16)).encode())
    return str(file)
