"""Limits on tokens, tool calls and job time, for each turn and each day. What cannot be counted is refused."""

from dataclasses import replace
from datetime import date

from edgevox_ros.agent.builtin_hooks import tokens_read, tokens_written
from edgevox_ros.agent.hooks import Answer, Hook, Notes, Veto
from edgevox_ros.llm.backend import Request
from edgevox_ros.memory.keeper import Keeper
from edgevox_ros.memory.records import Record, Store
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.sections import Budgets

SPENT = "spent"


class Budget(Hook):
    priority = -100  # last, so that it counts what really runs

    def __init__(self, limits: Budgets, keeper: Keeper, lexicon: Lexicon) -> None:
        self._limits, self._keeper, self._reply = limits, keeper, lexicon.reply
        self._day, self._spent, self._is_known = "", dict[str, float](), False

    def read_ledger(self, store: Store) -> None:
        if not self._is_known:
            record = store.get("usage", day := date.today().isoformat())
            earlier = {key: n for key, n in record.data.items() if isinstance(n, int | float)} if record else {}
            self._day, self._spent, self._is_known = day, earlier, True

    def left(self, what: str, notes: Notes) -> float:
        """Raises Veto if nothing is."""
        if self._day != (today := date.today().isoformat()):
            self._day, self._spent = today, {}
        turn_limit, day_limit = getattr(self._limits.turn, what), getattr(self._limits.day, what)
        left = turn_limit - notes.get(SPENT, {}).get(what, 0)
        if left <= 0:
            raise Veto(self._reply("over_turn_budget"))
        if day_limit is None:
            return float(left)
        if not self._is_known or self._keeper.problem:
            raise Veto(self._reply("no_ledger"))
        if self._spent.get(what, 0) >= day_limit:
            raise Veto(self._reply("over_day_budget"))
        return float(min(left, day_limit - self._spent.get(what, 0)))

    def spend(self, what: str, amount: float, notes: Notes) -> None:
        for spent in (notes.setdefault(SPENT, {}), self._spent):
            spent[what] = max(round(spent.get(what, 0) + amount, 1), 0)
        if self._is_known:
            text = ", ".join(f"{key} {amount:g}" for key, amount in self._spent.items())
            record = Record(kind="usage", key=self._day, text=text, data=dict(self._spent))
            self._keeper.do(lambda store: store.put([record], durable=False))

    def before_tool(self, call: Call, notes: Notes) -> None:
        self.left("tool_calls", notes)
        self.spend("tool_calls", 1, notes)

    def before_llm(self, request: Request, notes: Notes) -> Request:
        self.left("tokens", notes)
        self.spend("tokens", tokens_read(request.messages[request.fixed_messages :]), notes)
        return replace(request, max_tokens=min(request.max_tokens, int(self.left("tokens", notes))))

    def after_llm(self, answer: Answer, notes: Notes) -> None:
        self.spend("tokens", tokens_written(answer), notes)
