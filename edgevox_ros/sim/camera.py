"""Pictures of a MuJoCo scene. They are drawn on a thread of the lowest priority, so physics never waits for one."""

import importlib
import os
import queue
import threading
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.motion.mjcf import RENDERER, mujoco

WIDTH_PX, HEIGHT_PX, NICENESS = 640, 480, 19


class Camera:
    def __init__(self, model: Any, deliver: Callable[[NDArray[np.uint8]], None]) -> None:
        self.problem = ""
        self._model, self._deliver = model, deliver
        self._scene, self._is_idle = mujoco.MjvScene(model, 500), True
        self._orders: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._draw, daemon=True)

    def shoot(self, data: Any, view: dict[str, Any]) -> None:
        """Does nothing while the last picture is still being drawn."""
        if not self._is_idle:
            return
        self._is_idle, camera = False, mujoco.MjvCamera()
        for name, value in view.items():
            setattr(camera, name, value)
        everything = mujoco.mjtCatBit.mjCAT_ALL
        mujoco.mjv_updateScene(self._model, data, mujoco.MjvOption(), None, camera, everything, self._scene)
        for slow_effect in (mujoco.mjtRndFlag.mjRND_SHADOW, mujoco.mjtRndFlag.mjRND_REFLECTION):
            self._scene.flags[int(slow_effect)] = 0
        self._orders.put(True)
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self._orders.put(False)
        if self._thread.is_alive():
            self._thread.join(timeout=2)

    def _draw(self) -> None:
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)
        os.environ.setdefault("LP_NUM_THREADS", "0")  # Mesa then draws on this thread
        try:
            screen = importlib.import_module(f"mujoco.{RENDERER}").GLContext(WIDTH_PX, HEIGHT_PX)
            screen.make_current()
            self._model.vis.quality.offsamples = self._model.vis.quality.shadowsize = 0
            context = mujoco.MjrContext(self._model, mujoco.mjtFontScale.mjFONTSCALE_100)
        except Exception as error:  # noqa: BLE001  (PyOpenGL fails in many ways without its library)
            self.problem = f"no camera with {RENDERER} ({error!r}); run 'sudo apt-get install libosmesa6'"
            return
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, context)
        frame, pixels = mujoco.MjrRect(0, 0, WIDTH_PX, HEIGHT_PX), np.zeros((HEIGHT_PX, WIDTH_PX, 3), np.uint8)
        while self._orders.get():
            mujoco.mjr_render(frame, self._scene, context)
            mujoco.mjr_readPixels(pixels, None, frame, context)
            self._deliver(pixels[::-1])
            self._is_idle = True
        context.free()
        screen.free()
        screen.free = lambda: None  # its finaliser would free it again, once the library has gone
