"""Updates of a blackjack tournament as the dealer sends them to anyone who is not at a table."""

from msgspec.structs import replace

from cardhall_shared import limits
from cardhall_shared.protocol import views
from cardhall_shared.tournament import stacks
from cardhall_shared.tournament.standings import Score
from tests.client.kiosk.boards import update_with

STAKES = views.Stakes(10, 10_000, 250, 5000)
NAMES = ("Ada", "Bartholomew", "Cleo", "Maximiliana Ruiz", "Eve", "Farouk", "Gus")


def contest(phase, entrants, *, me=None, finished=(), name=""):
    """Players are numbered by the size of their stacks. The first stage is on, unless it is all over."""
    tables, going_on, stages = (
        stacks.tables_for(entrants),
        stacks.going_on(entrants),
        stacks.stages_for(entrants),
    )

    def standing(number):
        row, table = divmod(number - 1, tables)
        player = views.PlayerView(number, NAMES[number % len(NAMES)], bot=number % 5 == 0)
        state, table, stack = "playing", table + 1, 125 * (24_000 // (number + 9) // 10)
        if phase == "waiting":
            state, table, stack = "waiting", None, STAKES.stack
        elif phase == "finished":
            state, table = "won" if number == 1 else "eliminated", 1 if number <= 6 else None
        elif phase == "break" or table in finished:
            state = "waiting" if row < going_on else "eliminated"
        round_ = 12 - table % 11 if state == "playing" else None
        return views.StandingView(1, player, Score(), 0, state, stack=stack, table=table, round=round_)

    everyone = sorted(
        map(standing, range(1, entrants + 1)), key=lambda each: each.state not in ("won", "waiting")
    )
    everyone = [replace(each, place=place) for place, each in enumerate(everyone, start=1)]
    view = views.TournamentView(
        *(
            7,
            None,
            "house",
            stages,
            300_000,
            phase,
            {"waiting": 0, "finished": stages}.get(phase, 1),
            entrants,
        ),
        standings=tuple(everyone[: limits.LISTED_STANDINGS]),
        boards=(),
        name=name,
        format="blackjack",
        going_on=going_on if phase in ("racing", "break") else None,
        blackjack=STAKES,
    )
    own = next((views.EntrantOwn(each, None, False) for each in everyone if each.player.id == me), None)
    return update_with(view, own=own, clock=None if phase == "racing" else views.ClockView(17_000, 30_000))
