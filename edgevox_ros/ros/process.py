"""Running one node as a process."""

import gc
import logging
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from weakref import WeakKeyDictionary

import rclpy
from rclpy.exceptions import InvalidNamespaceException
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions
from rclpy.validate_namespace import validate_namespace

from edgevox_ros.errors import SetupError
from edgevox_ros.ros.node import VoiceNode

_WAITING: WeakKeyDictionary[rclpy.node.Node, deque[Callable[[], object]]] = WeakKeyDictionary()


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


def check_namespace(namespace: str) -> None:
    try:
        validate_namespace(f"/{namespace.strip('/')}")
    except InvalidNamespaceException as error:
        raise SetupError(str(error)) from None


@contextmanager
def own_node(name: str, namespace: str = "", remappings: Sequence[tuple[str, str]] = ()) -> Iterator[rclpy.node.Node]:
    """A spinning node in a context of its own, so that it is in the way of no other code."""
    check_namespace(namespace)
    with ExitStack() as stack:
        context, rules = rclpy.Context(), [word for old, new in remappings for word in ("-r", f"{old}:={new}")]
        try:
            rclpy.init(args=["--ros-args", *rules], context=context, signal_handler_options=SignalHandlerOptions.NO)
        except RuntimeError as error:
            raise SetupError(f"ROS does not start: {error}") from None
        stack.callback(context.try_shutdown)
        node = rclpy.create_node(name, namespace=namespace, context=context, start_parameter_services=False)
        stack.callback(node.destroy_node)
        stack.callback(Spinner(node).close)
        yield node


def run_node(make: Callable[[], VoiceNode]) -> int:
    logging.basicConfig(format="[%(levelname)s] %(message)s")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    # rclpy's own handler would end the context before a node can leave the robot at rest.
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node = spinner = None
    try:
        # A process that joins the network after the others, as slow imports would make it, can go unseen for 3 s.
        early = rclpy.create_node(
            f"_starting_{os.getpid()}", use_global_arguments=False, enable_rosout=False, start_parameter_services=False
        )
        try:
            node = make()
        finally:
            early.destroy_node()
            del early
        node.begin()
        gc.freeze()  # a full collection of all that has been loaded would hold up a command, or a stop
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
        node = spinner = None
        gc.unfreeze()
        gc.collect()  # Fast DDS removes its files from /dev/shm only once the last handle has gone


def in_turn(node: rclpy.node.Node, work: Callable[[], object]) -> None:
    """On the node's thread, in order. rclpy runs its tasks newest first, so an order could follow its stop."""
    waiting = _WAITING.setdefault(node, deque())
    waiting.append(work)
    node.executor.create_task(lambda: waiting.popleft()())
