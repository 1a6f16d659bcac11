"""A finished round of blackjack, a decision at a time."""

import math
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import cast

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.kiosk.screens.review.review_screen import ReviewScreen
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Motion, Panel, PlayingCard, Scene
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.solitaire.stacks import Face
from cardhall_client.kiosk.ui.typesetting import largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.buttons import Action
from cardhall_client.text import blackjack as wording
from cardhall_client.text.players import player_name
from cardhall_client.text.words import _, chips_text
from cardhall_shared.blackjack import engine
from cardhall_shared.blackjack.behind import Backing, backing_net
from cardhall_shared.blackjack.hand import count, is_natural
from cardhall_shared.blackjack.payout import hand_net, spot_net
from cardhall_shared.blackjack.round import Round, Spot
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.protocol.views import PlayerView
from cardhall_shared.records.record import BlackjackRecord
from cardhall_shared.records.replay import play_out

# Each size of card costs a deck of textures, so there are few.
_CARD_WIDTHS = (130, 96, 64, 44, 32)
_CAPTION_HEIGHT = 28
_EXTRA_HEIGHT = 24
_LEAST_HAND_WIDTH = 170


class BlackjackReviewScreen(ReviewScreen):
    pace_s = 1.4

    def __init__(
        self, host: Host, record: BlackjackRecord, back: Action, players: Sequence[PlayerView] = ()
    ) -> None:
        super().__init__(host, record, back, players)
        self._record, self._steps = record, _steps_of(record)
        self._rounds = [round_ for round_, _backings in self._steps]

    @property
    def title(self) -> str:
        return _("Past games · {game}").format(game=_("Blackjack"))

    @property
    def last_step(self) -> int:
        return max(len(self._rounds) - 1, 0)

    def cards(self, rect: Rect) -> Scene:
        if not self._rounds:
            return
        round_ = self._rounds[self.step]
        dealer, seats = rect.cut_top(220, theme.GAP)
        if round_.phase == "over":
            total = wording.total(*count(round_.dealer), is_natural(round_.dealer))
            yield from _hand(dealer, round_.dealer, _("Dealer: {total}").format(total=total), "dealer")
        else:
            yield from _hand(dealer, (round_.dealer[0], "back"), _("Dealer"), "dealer")
        down = 1 if len(round_.spots) <= 3 else 2
        across = math.ceil(len(round_.spots) / down)
        most_hands = max(len(spot.hands) for spot in self._rounds[-1].spots)
        widest = max(460, 280 * most_hands)
        seats = seats.centred(min(seats.width, widest * across), min(seats.height, 520 * down))
        cells = seats.grid(down, across, 10)
        for spot, cell in zip(round_.spots, cells, strict=False):
            yield from self._spot(cell, round_, spot)

    def notes(self, rect: Rect) -> Scene:
        rules, rest = rect.cut_top(130)
        lines = [wording.blackjack_pays(self._record.rules), wording.dealer_rule(self._record.rules)]
        if contest := self._record.tournament:
            lines.append(_("Tournament round {round}").format(round=contest.round))
        yield Label("\n".join(lines), rules, theme.SMALL, theme.TEXT_SOFT)
        if self.step < self.last_step:
            move = wording.move_name(cast(Move, self._record.moves[self.step]))
            if self.step in self._record.by_clock:
                # They may have left, as well as run out of time.
                text = _("Next, the table plays for {name}:\n{move}")
            else:
                text = _("Next, {name} chooses:\n{move}")
            text = text.format(name=self._name(self._rounds[self.step].spot), move=move)
        elif self._rounds and self._rounds[-1].phase == "over":
            text = _("The round is over.")
        else:
            text = _("The round was called off, and all stakes went back.")
        yield Label(text, rest, theme.BODY_BOLD)

    def _name(self, spot: Spot) -> str:
        return player_name(self._record.players[spot.place]) if self._record.players else _("Player")

    def _extras(self, round_: Round, spot: Spot) -> list[tuple[str, str]]:
        """A line for each bet that has company, so that they add up, and for each bet behind."""
        lines = [
            (
                wording.combination_name(side.made) if side.made else wording.side_bet_name(side.kind),
                chips_text(side.net, signed=True),
            )
            for side in spot.side_bets
        ]
        if round_.phase == "over" and (spot.side_bets or spot.insurance):
            hands = sum(hand_net(round_, hand) for hand in spot.hands)
            lines.insert(0, (_("Hand"), chips_text(hands, signed=True)))
            if spot.insurance:
                net = spot_net(round_, spot) - hands - sum(side.net for side in spot.side_bets)
                lines.append((wording.move_name("insure"), chips_text(net, signed=True)))
        for recorded, backing in zip(self._record.behind, self._steps[self.step][1], strict=True):
            if backing.place == spot.place:
                name = (
                    _("Behind: {name}").format(name=recorded.player.name) if recorded.player else _("Behind")
                )
                if self.step - 1 in backing.not_followed:
                    name = _("Could not follow")
                is_over = round_.phase == "over"
                amount = backing_net(round_, backing) if is_over else backing.staked
                lines.append((name, chips_text(amount, signed=is_over)))
        return lines

    def _spot(self, rect: Rect, round_: Round, spot: Spot) -> Scene:
        over = round_.phase == "over"
        to_act = not over and spot.place == round_.spot.place
        yield Panel(
            rect,
            theme.faded(theme.BLACK, 50),
            theme.ACCENT if to_act else theme.PANEL_EDGE,
            edge_width=5 if to_act else 1.5,
        )
        heading, rest = rect.inset(6, 8).cut_top(48 if rect.height > 400 else 30)
        player = self._record.players[spot.place] if self._record.players else None
        yield from self.nameplate(
            player, self._name(spot), heading, (theme.BODY_BOLD, theme.TINY), theme.TEXT
        )
        for words, figure in reversed(self._extras(round_, spot)):
            row, rest = rest.cut_bottom(_EXTRA_HEIGHT)
            yield from _extra(row.centred(min(row.width - 8, 400), row.height), words, figure)
        foot, rest = rest.cut_bottom(26)
        if over:
            money = _("Net {chips}").format(chips=chips_text(spot_net(round_, spot), signed=True))
        else:
            money = _("Staked {chips}").format(chips=chips_text(spot.staked))
        yield Label(money, foot, theme.SMALL_BOLD, theme.ACCENT)
        for index, (hand, row) in enumerate(
            zip(spot.hands, _hand_boxes(rest, len(spot.hands)), strict=False)
        ):
            text = (
                _("Surrendered") if hand.surrendered else wording.total(*count(hand.cards), hand.is_natural)
            )
            if to_act and index == round_.hand_index:
                text = f"► {text}"
            yield from _hand(row, hand.cards, text, (spot.place, index))


def _steps_of(record: BlackjackRecord) -> list[tuple[Round, list[Backing]]]:
    """As dealt, and after each move. A void round stops where its cards ran out."""
    steps = []
    with suppress(engine.OutOfCards):
        for made in range(len(record.moves) + 1):
            steps.append(play_out(replace(record, moves=record.moves[:made])))
    return steps


def _hand_boxes(rect: Rect, hands: int) -> list[Rect]:
    """Side by side if there is the width. Otherwise one under another, or failing that two abreast."""
    if rect.width / hands >= _LEAST_HAND_WIDTH:
        return rect.columns(hands, theme.GAP)
    if hands == 1 or rect.height / hands >= _CARD_WIDTHS[-1] * ASPECT + _CAPTION_HEIGHT:
        return rect.rows(hands)
    return rect.grid(math.ceil(hands / 2), 2)


def _extra(row: Rect, words: str, figure: str) -> Scene:
    type_ = largest_fitting(f"{words}  {figure}", row.width, theme.SMALL, theme.TINY)
    right, left = row.cut_right(text_width(figure, type_), 6)
    yield Label(words, left, type_, theme.TEXT_SOFT, "left")
    yield Label(figure, right, type_, theme.TEXT, "right")


def _hand(rect: Rect, faces: Sequence[Face], caption: str, key: Hashable) -> Scene:
    widest = min((rect.height - _CAPTION_HEIGHT) / ASPECT, rect.width / 2)
    width = next((each for each in _CARD_WIDTHS if each <= widest), _CARD_WIDTHS[-1])
    pitch = min(width * 0.7, (rect.width - width) / max(len(faces) - 1, 1))
    block = rect.centred(rect.width, width * ASPECT + _CAPTION_HEIGHT)
    words, row = block.cut_bottom(_CAPTION_HEIGHT)
    first = row.centred(width + pitch * (len(faces) - 1), row.height)._replace(width=width)
    for index, face in enumerate(faces):
        yield PlayingCard(face, first.moved(pitch * index, 0), Motion((key, index)))
    yield Label(caption, words.moved(0, 2), theme.SMALL_BOLD if width > _CARD_WIDTHS[-2] else theme.TINY)
