"""The parts of the settings that have a form, and what each form asks."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_args

import msgspec

from cardhall_client.text.blackjack import side_bet_name
from cardhall_client.text.formats import BY_TURNS, FORMATS
from cardhall_client.text.opening_hours import day_name
from cardhall_client.text.solitaire import grade_name
from cardhall_client.text.tournament_terms import Term, question
from cardhall_client.text.words import _
from cardhall_client.web.staff.setup.fields import Field, Values
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.blackjack.side_bets import SideBet
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.solitaire.rules import Grade
from cardhall_shared.typed_times import WEEKDAYS

Groups = dict[str, list[Field]]  # by heading


class Section(NamedTuple):
    key: str  # in the file
    title: Callable[[], str]
    groups: Callable[[Values, Values], Groups]  # from the whole of the settings, and the part on the form
    adding: Callable[[], str] | None = None  # for a list
    usual: Mapping[str, Any] = {}  # what a new one has if the file does not say
    suggested: Mapping[str, Any] = {}  # the rest of what its form starts with

    def fields(self, hall: Values, item: Values) -> list[Field]:
        return [field for group in self.groups(hall, item).values() for field in group]

    def key_of(self, number: int) -> str:
        """A list counts from 1, and 0 is a new one."""
        return f"{self.key}[{number or ''}]" if self.adding else self.key


def _venue(hall: Values, item: Values) -> Groups:
    colour = _("A dark one is lightened, so that it can be read.")
    return {
        "": [
            Field("name", _("Name"), "text", _("It is on every screen.")),
            Field("accent", _("Colour"), "colour", colour),
        ]
    }


def _table(hall: Values, item: Values) -> Groups:
    side_bets = {each: side_bet_name(each) for each in get_args(SideBet)}
    pays = {each: each for each in ("3:2", "6:5", "1:1")}
    doubling = {"any": _("Any two cards"), "9-11": "9–11", "10-11": "10–11"}
    return {
        "": [
            Field("name", _("Name"), "text"),
            Field("min_bet", _("Smallest bet"), "number"),
            Field("max_bet", _("Largest bet"), "number"),
            Field("side_bets", _("Side bets"), "ticks", options=side_bets, optional=True),
        ],
        _("Rules"): [
            Field("rules.decks", _("Decks"), "choice", options=_counting_to(8)),
            Field("rules.blackjack_pays", _("Blackjack pays"), "choice", options=pays),
            Field("rules.double_on", _("Double on"), "choice", options=doubling),
            Field("rules.max_hands", _("Hands after splits"), "choice", options=_counting_to(4)),
            Field("rules.dealer_hits_soft_17", _("Dealer hits soft 17"), "tick"),
            Field("rules.double_after_split", _("Double after a split"), "tick"),
            Field("rules.resplit_aces", _("Resplit aces"), "tick"),
            Field("rules.hit_split_aces", _("Hit split aces"), "tick"),
            Field("rules.surrender", _("Late surrender"), "tick"),
            Field("rules.penetration", _("Share of the shoe dealt"), "decimal", _("0.75 is three quarters.")),
        ],
    }


def _event(hall: Values, item: Values) -> Groups:
    def asking(term: Term) -> list[str]:
        return [key for key, each in FORMATS.items() if term in each.asks]

    def chosen(term: Term) -> Field:
        caption, options = question(term)
        if term == "deal_seconds" and (seconds := item.get(term)) and seconds not in options:
            options = {**options, seconds: _("{seconds} s").format(seconds=seconds)}
        return Field(term, caption, "choice", options=options, formats=asking(term))

    formats = {key: each.name() for key, each in FORMATS.items()}
    grades = {"": _("Any"), **{each: grade_name(each) for each in get_args(Grade)}}
    solitaire, window, blackjack, turns = asking("preset"), asking("hours"), asking("rounds"), [*BY_TURNS]
    return {
        "": [Field("name", _("Name"), "text"), Field("format", _("Game"), "choice", options=formats)],
        _("When"): [
            _days(),
            Field("at", _("Starts at"), "time"),
            Field("hours", _("Hours open"), "decimal", formats=window),
            Field(
                "every_minutes",
                _("Minutes between repeats"),
                "number",
                _("Empty for once a day."),
                optional=True,
            ),
            Field("until", _("Last repeat"), "time", optional=True),
            *_dates(),
        ],
        _("How it is played"): [
            chosen("preset"),
            Field("deals", question("deals").caption, "number", formats=asking("deals")),
            chosen("deal_seconds"),
            Field("grade", _("Difficulty"), "choice", options=grades, optional=True, formats=solitaire),
            Field("same_deal", _("Everyone has the same deals"), "tick", formats=window),
            Field("rounds", question("rounds").caption, "number", formats=blackjack),
            Field("stack", _("Starting stack"), "number", formats=blackjack),
            Field("min_bet", _("Smallest bet"), "number", formats=blackjack),
            Field("max_bet", _("Largest bet"), "number", formats=blackjack),
            Field("kiosks_only", _("Kiosks only"), "tick"),
            Field("turns", _("By turns"), "tick", _("For more people than screens."), formats=turns),
            Field(
                "heat_size",
                _("Most in a heat"),
                "number",
                _("Empty for as many as there are screens."),
                optional=True,
                formats=turns,
            ),
        ],
    }


def _league(hall: Values, item: Values) -> Groups:
    events = {
        counted_as(event, item) or event["id"] or event["name"]: event["name"]
        for event in hall.get("programme", ())
    }
    others = _("Another, by the name that you will give it")
    return {
        "": [
            Field("name", _("Name"), "text"),
            Field("starts", _("First day"), "date"),
            Field(
                "ends", _("Last day"), "date", _("Changing both days begins a new season.") if item else ""
            ),
            Field("events", _("Events that count"), "ticks", options=events, others=others),
            Field("best", _("Best results that count"), "number", _("Empty for all of them."), optional=True),
        ]
    }


def counted_as(event: Values, league: Values) -> str | None:
    """How the league spells that event, if it has it."""
    names = event["name"].casefold(), (event["id"] or "").casefold()
    return next((each for each in league.get("events", ()) if each.casefold() in names), None)


def _hours(hall: Values, item: Values) -> Groups:
    closes = Field("closes", _("Closes"), "time", _("It may be past midnight."))
    return {"": [_days(), Field("opens", _("Opens"), "time"), closes, *_dates()]}


def _phones(hall: Values, item: Values) -> Groups:
    sharing = _("Raise it if the guests' Wi-Fi has a router of its own.")
    return {
        "": [
            Field("most", _("Most phones at once"), "number"),
            Field("idle_hours", _("Hours until a silent phone is forgotten"), "decimal"),
            Field("per_address", _("People who may share an address"), "number", sharing),
            Field("tournaments", _("Tournaments that phones may have open"), "number"),
        ]
    }


def _days() -> Field:
    return Field("days", _("Days"), "ticks", options={day: day_name(n) for n, day in enumerate(WEEKDAYS)})


def _dates() -> list[Field]:
    return [
        Field("dates", _("One-off dates"), "dates", _("For these alone, tick no day."), optional=True),
        Field("skip", _("Dates to leave out"), "dates", _("One on each line."), optional=True),
    ]


def _counting_to(most: int) -> dict[int, str]:
    return {count: str(count) for count in range(1, most + 1)}


# By their paths under /staff/setup/.
SECTIONS = {
    "venue": Section("", lambda: _("Name and colour"), _venue),
    "tables": Section(
        "tables",
        lambda: _("Tables"),
        _table,
        lambda: _("Add a table"),
        usual={"rules": msgspec.to_builtins(Rules())},
        suggested={"min_bet": 5, "max_bet": 500},
    ),
    "programme": Section(
        "programme",
        lambda: _("Programme"),
        _event,
        lambda: _("Add an event"),
        usual={key: value for key, value in msgspec.to_builtins(Terms()).items() if key != "name"},
        suggested={"at": "20:00"},
    ),
    "leagues": Section("leagues", lambda: _("Leagues"), _league, lambda: _("Add a league")),
    "hours": Section(
        "opening_hours",
        lambda: _("Opening hours"),
        _hours,
        lambda: _("Add hours"),
        suggested={"opens": "17:00", "closes": "23:00"},
    ),
    "phones": Section("phones", lambda: _("Phones"), _phones),
}
