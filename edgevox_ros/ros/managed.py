"""A lifecycle node whose work runs on a thread of its own while it is active."""

import threading
from collections.abc import Callable, Collection
from typing import Any, Generic, TypeVar

from rcl_interfaces.msg import SetParametersResult
from rclpy.lifecycle import LifecycleNodeMixin, TransitionCallbackReturn

from edgevox_ros.errors import SetupError
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.schema import validated
from edgevox_ros.settings import LifecycleSettings

SettingsT = TypeVar("SettingsT", bound=LifecycleSettings)


class ManagedNode(LifecycleNodeMixin, VoiceNode, Generic[SettingsT]):
    def __init__(self, name: str, schema: type[SettingsT], **options: Any) -> None:
        VoiceNode.__init__(self, name, **options)
        LifecycleNodeMixin.__init__(self)
        self.settings = self.declare(schema, reconfigurable=True)
        self.add_on_set_parameters_callback(self._on_parameters)
        self.active = self.configured = False
        self._worker: threading.Thread | None = None
        self._failure: Exception | None = None

    def load(self) -> None:
        """Configure: read the profile and the models."""
        raise NotImplementedError

    def work(self) -> None:
        """Runs on the worker thread, and returns soon after `active` turns false."""
        raise NotImplementedError

    def change(self, settings: SettingsT, names: Collection[str]) -> None:
        """Put live parameters into effect. Raises SetupError to refuse them."""

    def _on_parameters(self, parameters: list[Any]) -> SetParametersResult:
        changes, schema = {parameter.name: parameter.value for parameter in parameters}, type(self.settings)
        try:
            settings = validated(schema, self.settings.model_dump() | changes, self.get_name())
            if self.configured:
                for name in changes.keys() - {*schema.LIVE, "use_sim_time"}:
                    if getattr(settings, name) != getattr(self.settings, name):
                        raise SetupError(f"{name} is read when the node is configured: deactivate and clean up first")
                self.change(settings, changes.keys())
        except SetupError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self.settings = settings
        return SetParametersResult(successful=True)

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
            if self.executor:  # at the start, `begin` raises it
                self.get_logger().error(str(error) if isinstance(error, SetupError) else repr(error))
            return TransitionCallbackReturn.FAILURE
        self.configured = True
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: Any) -> Any:
        self.configured = False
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
