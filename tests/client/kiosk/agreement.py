"""Whether what a window shows is what the dealer holds."""

from collections import Counter

from cardhall_client.kiosk.screens.blackjack import TableScreen
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_client.kiosk.ui.solitaire.board_screen import BoardScreen
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS, PILES, WASTE
from cardhall_client.text.words import chips_text
from cardhall_shared.cards import DECK, SUITS, card_of


def disagreements(driver, status):
    """`status` is an admin's view, which reaches us by another socket than the kiosk's own."""
    kiosk = driver.kiosk
    if kiosk.pending or kiosk.screen_name == "connecting":
        return ["an answer is awaited"]
    found, you, view = [], driver.latest.you, driver.latest.view
    if you:
        balances = [chips_text(each.chips) for each in status.players if each.player.id == you.id]
        if not any(balances and balances[0] in text.split() for text in driver.texts):
            found.append(f"the balance is {balances}")
    cards = [
        element for element in driver.window.scene if isinstance(element, PlayingCard) and element.motion
    ]
    if isinstance(kiosk.screen, TableScreen):
        # An admin's view does not list a tournament's tables.
        table = view if view.tournament else next(each for each in status.tables if each.id == view.id)
        found += _at_the_table(cards, table)
    elif isinstance(kiosk.screen, BoardScreen):
        game = (driver.latest.own or view).game
        found += [] if game.won else _on_the_board(cards, game.board, kiosk.screen)
    return found


def _at_the_table(cards, table):
    dealt = [*(table.dealer.cards if table.dealer else ())]
    dealt += [card for spot in table.spots for hand in spot.hands for card in hand.cards]
    shown = [card.face for card in cards if card.face in DECK]
    return [] if shown == dealt else [f"the table shows {shown} for {dealt}"]


def _on_the_board(cards, board, screen):
    found = [
        f"{face} shows twice" for face, n in Counter(c.face for c in cards).items() if face in DECK and n > 1
    ]
    wanted = {WASTE: list(board.waste)}
    for place, pile in zip(PILES, board.piles, strict=True):
        wanted[place] = ["back"] * pile.face_down + list(pile.face_up)
    for place, suit, height in zip(FOUNDATIONS, SUITS, board.foundations, strict=True):
        wanted[place] = [card_of(height, suit)] if height else []
    for place, faces in wanted.items():
        rects = screen._plan.rects(place, screen.stacks[place])
        shown = [card.face for card in cards if card.rect in rects]
        if (shown if place in PILES else shown[-(len(faces) or 1) :]) != faces:
            found.append(f"{place.name} shows {shown} for {faces}")
    return found


def has_stale_pixels(window):
    """Whether the stage, which changes only what differs, draws otherwise than one that starts afresh."""
    stage, later_s = window.stage, window.content.now_s + 60
    stage.advance(later_s)
    kept = window.screenshot()
    backdrop, scene = stage._backdrop, stage._scene
    stage.clear()
    stage.show(backdrop, scene, later_s - 60)
    stage.advance(later_s)
    return window.screenshot() != kept
