"""Picks a body by name. IR-SIM takes a second to import, so only the one in use is."""

from edgevox_ros.sim.body import Body
from edgevox_ros.sim.world import World


def make_body(engine: str, world: World) -> Body:
    if engine == "irsim":
        from edgevox_ros.sim.irsim_body import IrSimBody

        return IrSimBody(world)
    from edgevox_ros.sim.toy_body import ToyBody

    return ToyBody(world)
