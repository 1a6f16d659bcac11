"""The list of finished games, and the viewers."""

from unittest.mock import create_autospec

import msgspec
import pytest
from arcade import key

from cardhall_client.kiosk.screens.review import GamesScreen, solitaire
from cardhall_client.kiosk.screens.review.blackjack import BlackjackReviewScreen
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_client.kiosk.workers.review_worker import ReviewWorker
from cardhall_client.link.link import Answered
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.protocol.actions import ListGames, ReviewGame
from cardhall_shared.protocol.views import GameSummary, PlayerView, Review
from cardhall_shared.records.record import BetBehind, BlackjackRecord, Proof, RecordedPlayer, SolitaireRecord
from cardhall_shared.shuffle import commitment
from cardhall_shared.solitaire.board import deal_from_seed
from cardhall_shared.solitaire.moves import parse_move
from cardhall_shared.solver.turning_point import Findings
from tests.client.kiosk.boards import update_with
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, NotingHost, area_for, faults, targets, texts
from tests.support.decks import winnable
from tests.support.processes import children

AREA = area_for((1920, 1080))
WREN = RecordedPlayer(2, "Magnificent Wren", bot=True)
GAMES = tuple(
    GameSummary(
        100 - number,
        "blackjack" if number % 2 else "solitaire",
        9**number // 1000,
        (PlayerView(2, "Magnificent Wren", bot=True),) * (7 if number % 2 else 1),
        (-123_455,) * 7,
        52 - number,
        in_tournament=number % 4 == 0,
    )
    for number in range(12)
)
ROUND = BlackjackRecord(bets=(10,), cards=("5S", "TH", "6D", "7C", "4H", "5D"), moves=("hit", "hit", "stand"))
# Seven seats, of which the first splits to four hands.
CROWDED = BlackjackRecord(
    bets=(5000,) * 7,
    cards=("8S", *["TD", "TH"] * 3, "9C", "8H", *["TS", "KH"] * 3, "9D", "8C", "8D", *["JC"] * 4),
    moves=("split",) * 3 + ("stand",) * 10,
    players=(WREN,) * 7,
)


# Eights against a nine: a pair, split, with one backer who follows and one who cannot.
FULL = BlackjackRecord(
    bets=(10,),
    cards=("8S", "9C", "8C", "9D", "TS", "AH"),
    moves=("split", "stand", "stand"),
    side_bets=(SideStakes(5, 5),),
    behind=(BetBehind(0, 20, player=RecordedPlayer(3, "Bea")), BetBehind(0, 30, not_followed=(0,))),
)
FULL_AND_CROWDED = msgspec.structs.replace(
    CROWDED,
    side_bets=(SideStakes(500, 500),) * 7,
    behind=tuple(
        BetBehind(seat, 500, player=RecordedPlayer(3, "Bea")) for seat in range(7) for _ in range(3)
    ),
)


def game_of(moves, player=WREN):
    deal = deal_from_seed(winnable()[0])
    return SolitaireRecord(
        tableau=deal.tableau, stock=deal.stock, moves=moves, players=(player,), proof=Proof("d" * 64)
    )


def winning_line():
    return winnable(to_the_last_card=True)[1]


def listing(games=GAMES):
    screen = GamesScreen(NotingHost(latest=update_with(None)), None)
    screen.found(Answered(screen.host.sent[-1], None, games))
    return screen


@pytest.fixture
def viewing(monkeypatch):
    """`viewing(record)` opens it from the list. The solver's findings are given, and not worked out."""
    worker = create_autospec(ReviewWorker)
    monkeypatch.setattr(solitaire, "ReviewWorker", worker)

    def view(record, best=None, findings=None):
        worker.return_value.findings.return_value = findings
        games, lines = listing(), (each and msgspec.json.encode(each).decode() for each in (record, best))
        games.found(Answered(ReviewGame(1), None, review=Review(*lines)))
        viewer = games.host.opened(games.host, None)
        viewer.update()
        return viewer

    return view


def blunder(viewing):
    """A few good moves and then three draws, of which the first is said to lose."""
    win = tuple(map(parse_move, winning_line()))
    fork = next(step for step, move in enumerate(winning_line()) if step >= 3 and move != "draw")
    lost = game_of((*winning_line()[:fork], "draw", "draw", "draw"), RecordedPlayer(1, "Ada"))
    return viewing(lost, game_of(winning_line()), Findings(fork, fork + 1, win)), fork


def tap(screen, *names):
    for name in names:
        targets(screen.layout(AREA))[name].action()
    return texts(screen.layout(AREA))


def faces(screen):
    return [each.face for each in screen.layout(AREA) if isinstance(each, PlayingCard)]


def test_pages_go_back_in_time_and_return_and_a_late_answer_is_ignored():
    screen = listing()
    tap(screen, "older")
    screen.found(Answered(screen.host.sent[-1], None, GAMES[:1]))
    assert "older" not in targets(screen.layout(AREA))
    tap(screen, "newer", "games:all")
    assert screen.host.sent == [ListGames(), ListGames(before=89), ListGames(), ListGames(True, bots=False)]
    screen.found(Answered(ListGames(), None, GAMES))
    assert "game:100" not in targets(screen.layout(AREA))


def test_a_round_of_blackjack_keeps_its_hole_card_down_until_the_last_step(viewing):
    viewer = viewing(ROUND)
    assert faces(viewer) == ["TH", "back", "5S", "6D"]
    assert "► Hard 15" in tap(viewer, "next")
    assert {"Dealer: Hard 17", "Hard 20", "Net +10"} <= set(tap(viewer, "last", "next"))
    assert faces(viewer)[:2] == ["TH", "7C"]


@pytest.mark.parametrize("cards", [2, 5])
def test_a_void_round_stops_where_its_cards_ran_out(viewing, cards):
    viewer = viewing(BlackjackRecord(bets=(10,), cards=ROUND.cards[:cards], moves=ROUND.moves[:2]))
    assert "The round was called off, and all stakes went back." in tap(viewer, "last")


def test_running_plays_to_the_end_and_stops(viewing):
    viewer, steps = viewing(ROUND), []
    tap(viewer, "run")
    for _ in range(5):
        viewer.host.now_s += viewer.pace_s
        viewer.update()
        steps.append(viewer.step)
    assert steps == [1, 2, 3, 3, 3]
    assert "Run" in tap(viewer)


def test_the_losing_move_is_shown_and_the_other_lines_take_over_from_there(viewing):
    viewer, fork = blunder(viewing)
    assert any(text.startswith(f"After move {fork + 1},") for text in tap(viewer))
    assert {"Turn", f"Move {fork} of {fork + 3}"} <= set(tap(viewer, "losing_move"))
    parted = {"From", f"Move {fork} of {len(winning_line())}"}
    assert {"The solver", *parted} <= set(tap(viewer, "last", "line:solver"))
    assert {"Magnificent Wren (bot)", "All home"} <= set(tap(viewer, "line:best", "last"))


VERDICTS = {
    None: "going over",
    Findings(): "could not tell whether",
    Findings(last_winnable=2): "could not tell whether",
    Findings(first_lost=4): "lost by move 4, but",
    Findings(1, 4): "between moves 2 and 4, but",
    Findings(first_lost=0): "never have been won",
    Findings(last_winnable=5): "could still have been won",
}


@pytest.mark.parametrize("findings", VERDICTS)
def test_no_move_is_blamed_without_proof(viewing, findings):
    viewer = viewing(game_of(("draw",) * 5), findings=findings)
    assert any(VERDICTS[findings] in text for text in tap(viewer))
    assert "losing_move" not in targets(viewer.layout(AREA))


@pytest.mark.parametrize("size", SIZES)
def test_the_list_and_the_viewers_fit(viewing, size, each_language):
    def check(screen):
        scene = list(screen.layout(area_for(size)))
        assert faults(scene, area_for(size)) + overlapping_words(scene) == []

    for screen in (
        listing(),
        listing(()),
        *(viewing(game_of(("draw",) * 5), None, each) for each in VERDICTS),
    ):
        check(screen)
    solo, _fork = blunder(viewing)
    for viewer, names in (
        (solo, ("next", "losing_move", "line:solver", "line:best")),
        (viewing(CROWDED), ("first", "last", "previous")),
    ):
        for name in names:
            tap(viewer, name)
            check(viewer)


def test_a_game_given_up_is_gone_over_by_the_solver_which_stops_when_the_player_leaves(open_kiosk):
    driver = open_kiosk(seed=winnable()[0])
    driver.tap("guest", "solitaire:house", "hint")
    driver.wait_until(lambda: {"From", "Turn"} & set(driver.texts), "the hint")
    driver.tap("stock")
    driver.wait_until(lambda: driver.latest.view.game.step == 1)
    driver.tap("reset", "new_deal", "back", "past_games")
    game = driver.wait_until(
        lambda: next((name for name in driver.window.targets() if "game:" in name), None)
    )
    others = children()
    driver.tap(game)
    driver.wait_for_screen("review")
    assert children() - others
    driver.press(key.ESCAPE)
    driver.wait_for_screen("games")
    assert children() == others
    driver.tap(game)
    driver.wait_for_text("This game could still have been won")
    driver.enter("next")
    driver.wait_for_text("Move 1 of 1")
    driver.tap("line:solver", "last")
    driver.wait_for_text("All home")


def test_side_bets_and_bets_behind_are_followed_move_by_move():
    viewer = BlackjackReviewScreen(NotingHost(), FULL, print)

    def lines(step):
        viewer.go_to(step)
        return " | ".join(texts(viewer.layout(AREA)))

    assert all(words in lines(0) for words in ("Same colour | +60", "Three-card | −5", "Behind: Bea | 20"))
    assert all(words in lines(1) for words in ("Behind: Bea | 40", "Could not follow | 30"))
    assert all(words in lines(3) for words in ("Behind: Bea | +20", "Behind | 0", "Net +65"))
    assert "Three-card | −5 | Same colour | +60 | Hand | +10" in lines(3)


@pytest.mark.parametrize("size", SIZES)
def test_split_hands_lie_side_by_side_in_a_past_round_too(size):
    viewer = BlackjackReviewScreen(NotingHost(), FULL, print)
    viewer.go_to(viewer.last_step)
    at = {each.face: each.rect for each in viewer.layout(area_for(size)) if isinstance(each, PlayingCard)}
    assert at["TS"].right < at["8C"].x and at["8S"].y == at["8C"].y and at["8S"].width >= 96


@pytest.mark.parametrize("size", SIZES)
def test_a_round_with_every_extra_fits(size, each_language):
    viewer = BlackjackReviewScreen(NotingHost(), FULL_AND_CROWDED, print)
    for step in (0, viewer.last_step):
        viewer.go_to(step)
        scene = list(viewer.layout(area_for(size)))
        assert faults(scene, area_for(size)) + overlapping_words(scene) == []


def test_a_move_that_the_clock_made_is_not_called_the_players_choice():
    viewer = BlackjackReviewScreen(NotingHost(), msgspec.structs.replace(ROUND, by_clock=(1,)), print)
    assert "Next, Player chooses:\nHit" in texts(viewer.layout(AREA))
    viewer.go_to(1)
    assert "Next, the table plays for Player:\nHit" in texts(viewer.layout(AREA))


@pytest.mark.parametrize(
    ("seed", "words"),
    [(winnable()[0], "checks out"), (bytes(32), "fails its check"), (b"", "Not checked yet")],
)
def test_a_past_game_says_whether_its_shuffle_checked_out(viewing, seed, words):
    proof = Proof(commitment(winnable()[0]), seed.hex() or None)
    viewer = viewing(msgspec.structs.replace(game_of(("draw",)), proof=proof))
    assert any(words in text for text in tap(viewer))
