"""The `admin` commands that say what happened in a game."""

import json
from collections.abc import Callable

import click
import msgspec

from cardhall_client.commands.admin.arguments import NUMBER, before_option, words_argument
from cardhall_client.commands.admin.asking import Flags, questioning, subcommand, typed_name
from cardhall_client.commands.status_text import grid
from cardhall_client.link.link import Answered
from cardhall_client.story import story_of
from cardhall_shared.chips import as_json_number, format_chips
from cardhall_shared.counting import counted
from cardhall_shared.errors import UserError
from cardhall_shared.protocol.actions import Action, ReviewGame
from cardhall_shared.protocol.orders import ListGamesOf
from cardhall_shared.protocol.views import GameSummary
from cardhall_shared.records.record import Record


@subcommand("games")
@words_argument("name")
@before_option
def games(flags: Flags, name: str, before: int | None) -> None:
    """List a player's finished games, newest first."""
    with questioning(flags.data) as answer_to:
        found = answer_to(ListGamesOf(typed_name(name), before)).games or ()
    listed = list(map(_as_json, found))
    flags.tell(grid("Games", ("Number", "When", "Game", "Result"), map(_row, found)), games=listed)


def _as_json(game: GameSummary) -> dict[str, object]:
    nets, stack_nets = (list(map(as_json_number, each)) for each in (game.nets, game.stack_nets))
    return {**msgspec.to_builtins(game), "nets": nets, "stack_nets": stack_nets}


def _row(game: GameSummary) -> tuple[str, ...]:
    if game.game == "solitaire":
        result = "won" if game.home == 52 else f"{counted(game.home or 0, 'card')} home"
    else:
        nets = zip(game.players, game.stack_nets or game.nets, strict=True)
        result = ", ".join(f"{player.name} {format_chips(net, signed=True)}" for player, net in nets)
    kind = game.game + (" (tournament)" if game.in_tournament else "")
    return str(game.id), _ago(game.seconds_ago), kind, result


def _ago(seconds: int) -> str:
    for unit, length_s in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if count := seconds // length_s:
            return f"{counted(count, unit)} ago"
    return "just now"


@subcommand("last-hand")
@words_argument("name")
def last_hand(flags: Flags, name: str) -> None:
    """Tell a player's last blackjack round, card by card."""
    before = None
    with questioning(flags.data) as answer_to:
        while found := answer_to(ListGamesOf(typed_name(name), before)).games:
            if hand := next((each for each in found if each.game == "blackjack"), None):
                _tell_game(flags, answer_to, hand.id, f", {_ago(hand.seconds_ago)}")
                return
            before = found[-1].id
    raise UserError(f"The history holds no finished blackjack round for {name}.")


@subcommand("game")
@click.argument("number", type=NUMBER)
def game(flags: Flags, number: int) -> None:
    """Tell the game of this NUMBER, card by card."""
    with questioning(flags.data) as answer_to:
        _tell_game(flags, answer_to, number, "")


def _tell_game(flags: Flags, answer_to: Callable[[Action], Answered], number: int, when: str) -> None:
    review = answer_to(ReviewGame(number)).review
    assert review is not None, "the dealer refuses a game that it cannot show"
    story = story_of(msgspec.json.Decoder(Record).decode(review.record))
    lines = [f"Game {number}{when}"]
    for heading, sentences in story.items():
        lines += ["", heading, *[f"  {sentence}" for sentence in sentences]]
    parts = [{"heading": heading, "sentences": sentences} for heading, sentences in story.items()]
    flags.tell("\n".join(lines), id=number, story=parts, record=json.loads(review.record))


COMMANDS = [games, last_hand, game]
