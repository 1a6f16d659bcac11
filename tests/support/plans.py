"""Looks at the plan of each statement that the dealer runs on its loop, in every in-process test.

A statement that walks a table which grows with the hall's age fails the test that first runs it. Give it an
index, or ask it with `off_the_loop`.
"""

import re
import sys

from cardhall_server.store.store import Store

# Each holds only what is live, or as many rows as a limit allows. `days` is walked only while it is pruned.
_BOUNDED = {"counters", "standing_orders", "kiosks", "rooms", "entrants", "stock", "resting_count", "days"}
_BOUNDED.add("seasons")  # one for each that the staff have set up
_BOUNDED_INDEXES = {"players_in_memory"}

_looked_at = set()
unbounded = []


def unbounded_steps(db, sql, values=()):
    plan = [step for *_, step in db.execute(f"EXPLAIN QUERY PLAN {sql}", values)]
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    inner = {step.split()[-1] for step in plan if step.startswith(("MATERIALIZE", "CO-ROUTINE"))}
    # With nothing to filter or sort, a walk ends at its limit.
    stops = " LIMIT " in sql and " WHERE " not in sql and not any("TEMP B-TREE" in step for step in plan)

    def is_unbounded(step):
        if not (found := re.match(r"(SCAN|SEARCH) (?:TABLE )?(\w+)(?:.* INDEX (\w+))?", step)):
            return False
        verb, table, index = found.groups()
        if table in {*_BOUNDED, *inner, "CONSTANT"} or index in _BOUNDED_INDEXES or "VIRTUAL" in step:
            return False
        return (verb == "SCAN" and not stops) or (table in tables and ("AUTOMATIC" in step or "ANY(" in step))

    return list(filter(is_unbounded, plan))


def watch_every_store():
    begin = Store.__init__
    Store.__init__ = lambda store, db: begin(store, _Watched(db))


class _Watched:
    """A connection or a cursor."""

    def __init__(self, inner, db=None):
        self._inner, self._db = inner, db or inner

    def __getattr__(self, name):
        return getattr(self._inner, name)

    def cursor(self):
        return _Watched(self._inner.cursor(), self._db)

    def execute(self, sql, values=()):
        if sql not in _looked_at:
            self._look(sql, values)
        return self._inner.execute(sql, values)

    def executemany(self, sql, rows):
        if sql not in _looked_at and (rows := list(rows)):
            self._look(sql, rows[0])
        return self._inner.executemany(sql, rows)

    def _look(self, sql, values):
        frame = sys._getframe()
        while frame and frame.f_globals["__name__"] != "cardhall_server.runtime.dealer":
            frame = frame.f_back
        if frame:
            _looked_at.add(sql)
            unbounded.extend(f"{step}, in: {sql}" for step in unbounded_steps(self._db, sql, values))
