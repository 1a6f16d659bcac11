"""A player's own page."""

from msgspec import Struct

from cardhall_shared.blackjack.payout import Outcome
from cardhall_shared.cards import Card
from cardhall_shared.protocol.leagues import LeaguePlace
from cardhall_shared.solitaire.rules import Preset
from cardhall_shared.tournament.standings import Format


class RecentHand(Struct, frozen=True):
    game: int  # for ReviewGame
    seconds_ago: int
    hands: tuple[tuple[Card, ...], ...]  # more than one after a split
    outcomes: tuple[Outcome, ...]  # of each hand
    dealer: tuple[Card, ...]
    bet: int
    net: int  # with insurance and side bets
    behind: bool  # the cards were those of a player whom they backed
    staked: int = 0  # in all: with splits, doubles, insurance and side bets


class PresetRecord(Struct, frozen=True):
    """Solitaire played alone."""

    preset: Preset
    games: int = 0
    wins: int = 0
    best_ms: int | None = None  # the quickest win at a first attempt with no undo or hint
    best_moves: int | None = None  # the fewest in such a win


class Trophy(Struct, frozen=True):
    place: int
    name: str  # of the event, if it had one
    format: Format
    entrants: int
    date: str  # the dealer's local one, as in 2026-12-25
    tournament: int | None = None


class Profile(Struct, frozen=True):
    recent_hands: tuple[RecentHand, ...] = ()  # newest first
    chips: tuple[tuple[int, int], ...] = ()  # blackjack rounds played, and chips then; the last is now
    decisions: int = 0  # their own, not the clock's, outside tournaments
    matched: int = 0  # how many of those were basic strategy's
    solitaire: tuple[PresetRecord, ...] = ()  # one for each preset
    medals: tuple[int, int, int] = (0, 0, 0)  # first, second and third places
    trophies: tuple[Trophy, ...] = ()  # the latest of those, newest first
    leagues: tuple[LeaguePlace, ...] = ()  # in the lobby's leagues, and then in any other that they won
    badges: tuple[str, ...] = ()
    spelling: str | None = None  # to sign in with, if a kiosk has no keys for their name
