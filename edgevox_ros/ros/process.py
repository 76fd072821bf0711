"""Running one node as a process."""

import logging
import signal
import threading
from collections.abc import Callable

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from edgevox_ros.ros.node import VoiceNode


class Spinner:
    """Spins one node on a thread of its own. `ended` is set if a callback raises."""

    def __init__(self, node: rclpy.node.Node) -> None:
        self.ended = threading.Event()
        self._executor = SingleThreadedExecutor(context=node.context)
        self._executor.add_node(node)
        self._is_wanted = True
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def _spin(self) -> None:
        try:
            while self._is_wanted:
                self._executor.spin_once()
        finally:
            self.ended.set()

    def close(self) -> None:
        self._is_wanted = False
        self._executor.create_task(lambda: None)  # spin_once returns only after some work
        self._thread.join(timeout=2)
        self._executor.shutdown(timeout_sec=1)


def run_node(make: Callable[[], VoiceNode]) -> int:
    logging.basicConfig(format="[%(levelname)s] %(message)s")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    # rclpy's own handler would end the context before a node can leave the robot at rest.
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node = spinner = None
    try:
        node = make()
        node.begin()
        spinner = Spinner(node)
        spinner.ended.wait()
        return 1
    except KeyboardInterrupt:
        return 0
    finally:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        if node:
            node.wind_down()
        if spinner:
            spinner.close()
        if node:
            node.close()
            node.destroy_node()
        rclpy.try_shutdown()
