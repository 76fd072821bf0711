"""A window that shows the simulated world."""

import gc
import os
import sys
import threading
from typing import Any

from edgevox_ros.motion.geometry import Pose
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.ros.onlooker import Onlooker
from edgevox_ros.settings import ViewerSettings
from edgevox_ros.sim.picture import Painter, Scene
from edgevox_ros.sim.world import load_world

FRAME_MS = 100
NICENESS = 10


def _looks_the_same(one: Scene, other: Scene) -> bool:
    is_the_same = all(getattr(one, key) == getattr(other, key) for key in ("pose", "lit", "heard", "reply"))
    return is_the_same and len(one.hits) == len(other.hits) and one.photo is other.photo


class ViewerNode(VoiceNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("viewer", **options)
        settings = self.declare(ViewerSettings)
        self._world = load_world(settings.world)
        self._onlooker = Onlooker(self, Pose(*self._world.start), settings.camera)
        self._is_open = True
        self._thread = threading.Thread(target=self._show_and_clean_up, daemon=True)

    def begin(self) -> None:
        os.nice(NICENESS)
        self._thread.start()

    def wind_down(self) -> None:
        self._is_open = False
        self._thread.join(timeout=1)

    def _show_and_clean_up(self) -> None:
        self._show()
        gc.collect()  # Tk aborts the process if another thread frees it

    def _show(self) -> None:
        """The robot goes on without a window, if none can be opened or the user closes it."""
        try:
            import tkinter

            from PIL import ImageTk
        except ImportError:
            self.get_logger().error(f"no window: {sys.executable} lacks Tk; run 'sudo apt-get install python3-tk'")
            return
        try:
            window = tkinter.Tk()
        except tkinter.TclError as error:
            self.get_logger().error(f"no window: {error}")
            return
        window.title("edgevox_ros")
        paint, shown = Painter(self._world), self._onlooker.scene
        photo = ImageTk.PhotoImage(paint(shown))
        (label := tkinter.Label(window, image=photo)).pack()

        def refresh() -> None:
            nonlocal shown, photo
            if not _looks_the_same(scene := self._onlooker.scene, shown):
                label.configure(image=(photo := ImageTk.PhotoImage(paint(shown := scene))))
            window.after(FRAME_MS, refresh if self._is_open else window.destroy)

        refresh()
        window.mainloop()
