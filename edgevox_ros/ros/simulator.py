"""What every simulator offers alike: lights, a battery and a reset, and with MuJoCo a camera."""

import array
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from sensor_msgs.msg import BatteryState, Image
from std_msgs.msg import Header
from std_srvs.srv import Trigger

from edgevox_ros import msg, srv
from edgevox_ros.errors import unknown
from edgevox_ros.ros import qos
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.sim.body import STEP_S
from edgevox_ros.sim.household import Household

STATUS_EVERY_STEPS = 25


class Filmed(Protocol):
    model: Any
    data: Any

    @property
    def view(self) -> dict[str, Any]: ...


class SimulatorNode(VoiceNode):
    household: Household

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(name, **options)
        self._battery = self.create_publisher(BatteryState, "battery_state", qos.LATCHED)
        self._lights = self.create_publisher(msg.Lights, "lights/state", qos.LATCHED)
        self.create_service(srv.SetLight, "lights/set", self._set_light)
        self.create_service(Trigger, "sim/reset", self._reset)
        self.create_service(srv.SimState, "sim/state", self._state)
        self._camera: Any = None
        self.steps, self.steps_a_tick = 0, 1

    def reset(self) -> None:
        """It must make a new `household` too."""
        raise NotImplementedError

    def step(self, now: Any) -> dict[str, object]:
        """Advance by STEP_S and publish the sensors. It gives facts for /diagnostics."""
        raise NotImplementedError

    def rearrange(self, change: msg.WorldState) -> None:
        """The pose or the objects. Raises ValueError, before it changes anything."""
        raise NotImplementedError

    def describe(self, state: msg.WorldState) -> None:
        """Fills in the pose or the objects."""
        raise NotImplementedError

    def _state(self, request: Any, response: Any) -> Any:
        change, household = request.change, self.household
        try:
            for room in {*change.lit, *change.dark}.difference(household.lights):
                raise ValueError(unknown("room", room, household.lights))
            if not np.isfinite([*change.pose, *change.objects_m]).all() or not all(0 <= n <= 1 for n in change.battery):
                raise ValueError("positions must be finite, and the battery from 0 to 1")
            self.rearrange(change)
        except ValueError as error:
            response.message = str(error)
        else:
            household.lights |= dict.fromkeys(change.lit, True) | dict.fromkeys(change.dark, False)
            response.success, household.charge = True, next(iter(change.battery), household.charge)
            self.show_lights()
        state = response.state
        state.lit, state.dark = household.rooms(lit=True), household.rooms(lit=False)
        state.battery = [float(household.charge)]
        self.describe(state)
        return response

    def show_lights(self) -> None:
        self._lights.publish(msg.Lights(lit=self.household.rooms(lit=True), dark=self.household.rooms(lit=False)))

    def film(self, scene: Filmed, rate_hz: float) -> None:
        from edgevox_ros.sim.camera import Camera  # imports MuJoCo

        images = self.create_publisher(Image, "camera/image_raw", qos.NEWEST)

        def publish(pixels: NDArray[np.uint8]) -> None:
            image = Image(header=Header(stamp=self.get_clock().now().to_msg(), frame_id="camera"), encoding="rgb8")
            image.height, image.width, image.step = *pixels.shape[:2], 3 * pixels.shape[1]
            image.data = array.array("B", pixels.tobytes())
            images.publish(image)

        def shoot() -> None:
            if images.get_subscription_count():
                self._camera.shoot(scene.data, scene.view)

        self._camera = Camera(scene.model, publish)
        self.create_timer(1 / rate_hz, shoot)

    def begin(self) -> None:
        self._reset(None, Trigger.Response())
        self._ticker = self.create_timer(STEP_S, self._tick)

    def pace(self, steps_a_tick: int) -> None:
        """More than one step a tick is for a world at rest. `step` then covers them all."""
        if steps_a_tick != self.steps_a_tick:
            self.steps_a_tick, self._ticker.timer_period_ns = steps_a_tick, round(steps_a_tick * STEP_S * 1e9)
            self._ticker.reset()

    def close(self) -> None:
        if self._camera:
            self._camera.close()

    def _reset(self, request: Any, response: Any) -> Any:
        self.reset()
        self.show_lights()
        response.success = True
        return response

    def _set_light(self, request: Any, response: Any) -> Any:
        response.success = self.household.switch(request.room, request.on)
        response.message = "" if response.success else f"The {request.room} has no light."
        self.show_lights()
        return response

    def _tick(self) -> None:
        now = self.get_clock().now().to_msg()
        facts = self.step(now)
        if self.steps % STATUS_EVERY_STEPS == 0:
            battery = BatteryState(header=Header(stamp=now), percentage=float(self.household.charge), present=True)
            charging, draining = BatteryState.POWER_SUPPLY_STATUS_CHARGING, BatteryState.POWER_SUPPLY_STATUS_DISCHARGING
            battery.power_supply_status = charging if self.household.is_charging else draining
            self._battery.publish(battery)
            self.beat(
                "", self._camera.problem if self._camera else "", simulated_s=round(self.steps * STEP_S, 2), **facts
            )
        self.steps += self.steps_a_tick
