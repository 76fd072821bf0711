"""Picks a body by name. IR-SIM takes a second to import, so only the one in use is."""

from edgevox_ros.models.robots import G1, g1_policy, mjcf_file
from edgevox_ros.settings import SimSettings
from edgevox_ros.sim.body import Body
from edgevox_ros.sim.world import World


def make_body(settings: SimSettings, world: World) -> Body:
    if settings.engine == "mujoco":
        from edgevox_ros.sim.g1_body import G1Body

        return G1Body(world, mjcf_file(G1, settings.menagerie), g1_policy(settings.policy))
    if settings.engine == "irsim":
        from edgevox_ros.sim.irsim_body import IrSimBody

        return IrSimBody(world)
    from edgevox_ros.sim.toy_body import ToyBody

    return ToyBody(world)
