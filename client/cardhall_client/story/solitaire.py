"""A game of solitaire, move by move."""

from cardhall_client.story.words import Story, card_name, card_names
from cardhall_shared.cards import card_of
from cardhall_shared.records.record import SolitaireRecord
from cardhall_shared.solitaire import engine, moves
from cardhall_shared.solitaire.board import Board, Deal, opening_board

_ENDINGS = {"won": "wins", "gave_up": "gives up", "out_of_time": "runs out of time", None: "stops"}


def solitaire_story(record: SolitaireRecord) -> Story:
    board = opening_board(Deal(record.tableau, record.stock), record.rules)
    deal = [f"Pile {number} shows {card_name(pile[-1])}." for number, pile in enumerate(record.tableau, 1)]
    if event := record.tournament:
        deal.insert(0, f"This is deal {event.deal} of tournament {event.id}.")
    play = []
    for index, text in enumerate(record.moves):
        move = moves.parse_move(text)
        assert move is not None
        before, board = board, engine.apply(board, move)
        play.append(f"{index + 1}. {_time(record, index)}{_told(move, before, board)}")
    name = record.players[0].name if record.players else "The player"
    result = [f"{name} {_ENDINGS[record.ended]}, with {board.home} of 52 cards home."]
    if record.players and record.players[0].disqualified:
        result.append(f"{name} was disqualified.")
    return {"The deal": deal, "The play": play, "The result": result}


def _time(record: SolitaireRecord, index: int) -> str:
    if not record.times_ms or index >= len(record.times_ms):
        return ""
    minutes, seconds = divmod(record.times_ms[index] // 1000, 60)
    return f"({minutes}:{seconds:02}) "


def _told(move: moves.Move, before: Board, after: Board) -> str:
    match move:
        case moves.Draw() if not before.stock:
            return "Turns the waste over to make a new stock."
        case moves.Draw():
            return f"Turns {card_names(after.waste[len(before.waste) :])} from the stock."
        case moves.WasteHome():
            return f"Sends {card_name(before.waste[-1])} home from the waste."
        case moves.WasteToPile(target):
            return f"Moves {card_name(before.waste[-1])} from the waste to pile {target + 1}."
        case moves.PileHome(source):
            card = card_name(before.piles[source].face_up[-1])
            return f"Sends {card} home from pile {source + 1}{_uncovered(source, before, after)}."
        case moves.PileToPile(source, target, count):
            run = card_name(before.piles[source].face_up[-count]) + f" with {count - 1} more" * (count > 1)
            uncovered = _uncovered(source, before, after)
            return f"Moves {run} from pile {source + 1} to pile {target + 1}{uncovered}."
        case moves.TakeBack(suit, target):
            return f"Takes {card_name(card_of(before.foundation(suit), suit))} back to pile {target + 1}."


def _uncovered(pile: int, before: Board, after: Board) -> str:
    if before.piles[pile].face_down == after.piles[pile].face_down:
        return ""
    return f", which turns up {card_name(after.piles[pile].face_up[0])}"
