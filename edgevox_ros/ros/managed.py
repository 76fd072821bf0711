"""A lifecycle node whose work runs on a thread of its own while it is active."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from rclpy.lifecycle import LifecycleNodeMixin, TransitionCallbackReturn

from edgevox_ros.errors import SetupError
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.settings import LifecycleSettings

SettingsT = TypeVar("SettingsT", bound=LifecycleSettings)


class ManagedNode(LifecycleNodeMixin, VoiceNode, Generic[SettingsT]):
    def __init__(self, name: str, schema: type[SettingsT], **options: Any) -> None:
        VoiceNode.__init__(self, name, **options)
        LifecycleNodeMixin.__init__(self)
        self.settings = self.declare(schema)
        self.active = False
        self._worker: threading.Thread | None = None
        self._failure: Exception | None = None

    def load(self) -> None:
        """Configure: read the profile and the models."""
        raise NotImplementedError

    def work(self) -> None:
        """Runs on the worker thread, and returns soon after `active` turns false."""
        raise NotImplementedError

    def when_active(self, callback: Callable[[Any], object]) -> Callable[[Any], None]:
        """An inactive lifecycle node still gets its messages."""

        def gated(message: Any) -> None:
            if self.active:
                callback(message)

        return gated

    def begin(self) -> None:
        if self.settings.autostart:
            self.trigger_configure()
            if self._failure:
                raise self._failure
            self.trigger_activate()

    def wind_down(self) -> None:
        self.active = False
        if self._worker:
            self._worker.join(timeout=3)

    def on_configure(self, state: Any) -> Any:
        try:
            self.load()
        except Exception as error:  # noqa: BLE001  (rclpy would swallow it)
            self._failure = error
            if not self.settings.autostart:
                self.get_logger().error(str(error) if isinstance(error, SetupError) else repr(error))
            return TransitionCallbackReturn.FAILURE
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: Any) -> Any:
        if self._worker:
            self._worker.join(timeout=3)
        self.active = True
        self._worker = threading.Thread(target=self.work, daemon=True)
        self._worker.start()
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: Any) -> Any:
        self.active = False  # not joined here: the worker may need this thread to finish
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_deactivate
