"""Which nodes are alive and well, judged by when their heartbeats arrive, so that clocks need not agree."""

from collections.abc import Callable


class Liveness:
    def __init__(self, timeout_s: float, clock: Callable[[], float]) -> None:
        self._timeout_s, self._clock = timeout_s, clock
        self._beats: dict[str, tuple[float, str]] = {}

    def beat(self, node: str, problem: str = "") -> None:
        self._beats[node] = self._clock(), problem

    def silent_s(self, node: str) -> float:
        """Infinite if it was never heard."""
        return self._clock() - self._beats.get(node, (float("-inf"), ""))[0]

    def absence(self, *nodes: str) -> str:
        return next((f"no heartbeat from {node}" for node in nodes if self.silent_s(node) > self._timeout_s), "")

    def problem(self, *nodes: str) -> str:
        """The first thing that is wrong with any of these nodes; empty if nothing is."""
        return next(filter(None, (self.absence(node) or self._beats[node][1] for node in nodes)), "")
