import json

import pytest

from cardhall_shared.blackjack.shoe import Shoe
from cardhall_shared.shuffle import commitment
from cardhall_shared.solitaire.board import deal_from_seed
from tests.support.decks import seed, winnable
from tests.support.processes import cardhall

ROUND = {
    "game": "blackjack",
    "bets": [5, 20],
    "cards": ["AS", "9D", "8H", "KS", "9C", "9H"],
    "moves": ["stand"],
}
ROUND_VERDICT = {"legal": True, "finished": True, "net": [7.5, 20], "dealer": 17}
HEAT = {
    "id": 1,
    "stage": 1,
    "table": 1,
    "round": 1,
    "rounds": 1,
    "min_bet": 5,
    "max_bet": 50,
    "places": [2, 3],
    "stacks_tenths": [50, 300],
}
SEED, LINE = winnable(to_the_last_card=True)
DEAL = deal_from_seed(SEED)
GAME = {"game": "solitaire", "tableau": DEAL.tableau, "stock": DEAL.stock, "moves": LINE}
GAME_VERDICT = {"legal": True, "won": True, "home": 52}


@pytest.fixture
def replay(command, tmp_path):
    def run(*records, flags=("--json",), encoding="utf-8", end="\n"):
        path = tmp_path / "games.jsonl"
        lines = [each if isinstance(each, str) else json.dumps(each) for each in records]
        path.write_bytes("".join(line + end for line in lines).encode(encoding))
        return command("replay", path, *flags)

    return run


def test_each_record_gets_its_verdict_in_order_whatever_other_keys_it_has(replay):
    ran = replay({**ROUND, "id": 1, "expect": {"legal": False}}, GAME, {**ROUND, "moves": []})
    assert (ran.status, ran.json_lines) == (
        0,
        [ROUND_VERDICT, GAME_VERDICT, {"legal": True, "finished": False}],
    )


def test_standard_input_is_read_for_a_dash():
    assert json.loads(cardhall("replay", "-", "--json", input=json.dumps(ROUND)).stdout) == ROUND_VERDICT


def test_too_few_cards_leave_a_round_unfinished(replay):
    assert replay({**ROUND, "cards": ["AS"]}).json_lines == [{"legal": True, "finished": False}]


def test_a_refused_move_is_named_and_the_next_record_is_still_judged(replay):
    ran = replay({**ROUND, "moves": ["stand", "hit"]}, GAME)
    refused = {"legal": False, "refused_at": 1, "reason": "The round is over."}
    assert (ran.status, ran.json_lines) == (1, [refused, GAME_VERDICT])


def test_a_result_that_differs_is_flagged(replay):
    assert replay({**ROUND, "result": ROUND_VERDICT}).status == 0
    ran = replay({**ROUND, "result": {**ROUND_VERDICT, "net": [8, 20]}}, {**GAME, "ended": "gave_up"})
    assert (ran.status, [verdict["result_differs"] for verdict in ran.json_lines]) == (1, [True, True])


def test_side_bets_and_bets_behind_are_worked_out_again(replay):
    full = {**ROUND, "side_bets": [{"three_card": 2}, {"pairs": 3}], "behind": [{"seat": 0, "bet": 10}]}
    assert replay(full).json_lines == [{**ROUND_VERDICT, "net": [5.5, 38], "behind": [15]}]
    assert replay({**full, "result": ROUND_VERDICT}).status == 1


@pytest.mark.parametrize(
    "extra",
    [
        {"behind": [{"seat": 1, "bet": 5, "not_followed": [0]}]},
        {"tournament": HEAT, "moves": ["split"], "cards": [*ROUND["cards"], "2C"]},
    ],
)
def test_a_move_that_does_not_fit_a_backer_or_a_stack_is_refused(replay, extra):
    assert replay({**ROUND, **extra}).json_lines[0]["refused_at"] == 0


def test_without_json_the_verdicts_are_in_words(replay):
    assert replay(ROUND, {**GAME, "moves": ["t1>t1:1"]}, flags=()).out.splitlines() == [
        "Line 1: legal blackjack. The dealer has 17; net +7.5, +20.",
        "Line 2: move 1 (t1>t1:1) is refused. Those cards are already there.",
    ]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ('{"game": "blackjack",', "broken JSON"),
        ("[" * 100_000, "broken JSON"),
        ("[]", "one JSON object"),
        ({"game": "poker"}, '"poker" is not one of'),
        ({**ROUND, "version": 2}, "newer Cardhall"),
        ({**ROUND, "rules": {"deck": 2}}, 'unknown key "deck" (did you mean decks?)'),
        ({**ROUND, "rules": {"decks": 9}}, "rules.decks: 9 is not a whole number from 1 to 8"),
        ({**ROUND, "rules": {"decks": True}}, "rules.decks: true is not a whole number"),
        ({**ROUND, "rules": {"blackjack_pays": "2:1"}}, '"2:1" is not one of "1:1", "3:2", "6:5"'),
        ({**ROUND, "rules": {"surrender": "yes"}}, '"yes" is not true or false'),
        ({**ROUND, "cards": ["10S"]}, 'unknown card "10S"'),
        ({**ROUND, "cards": ["\x1b[2J"]}, 'unknown card "\\u001b[2J"'),
        ({**ROUND, "rules": {"decks": 1}, "cards": ["AS", "AS"]}, "2 of AS"),
        ({**ROUND, "moves": ["hit", "hit", "fold"]}, 'unknown move "fold"'),
        ({**ROUND, "bets": [5, 0]}, "bets[2]: 0 is not a whole number from 1"),
        ({**ROUND, "bets": [2.5]}, "2.5 is not a whole number"),
        ({**ROUND, "bets": [1] * 8}, "8 bets"),
        ({**ROUND, "bets": []}, "0 bets"),
        ({**ROUND, "players": []}, "players lists 0"),
        ({**ROUND, "side_bets": [{"pairs": 1}]}, "side_bets lists 1"),
        ({**ROUND, "side_bets": [{"pair": 1}, {}]}, 'unknown key "pair"'),
        ({**ROUND, "side_bets": [{"pairs": 0.5}, {}]}, "0.5 is not a whole number"),
        ({**ROUND, "behind": [{"seat": 2, "bet": 5}]}, "behind names seat 2"),
        ({**ROUND, "behind": [{"seat": 0, "bet": 5, "unfollowed": [0]}]}, 'unknown key "unfollowed"'),
        ({**ROUND, "behind": [{"seat": 0, "bet": 5, "not_followed": [1]}]}, "a move that was not made"),
        ({**ROUND, "by_clock": [1]}, "a move that was not made"),
        ({**ROUND, "tournament": {**HEAT, "places": [1, 1]}}, "a place of its own"),
        ({**ROUND, "tournament": {**HEAT, "max_bet": 10}}, "the bet of 20 is outside"),
        ({**ROUND, "tournament": {**HEAT, "stacks_tenths": [50, 190]}}, "above its stack"),
        ({"game": "blackjack", "bets": [1]}, "there is no cards"),
        ({**GAME, "rules": {"draw": True}}, "true is not one of 1, 3"),
        ({**GAME, "stock": DEAL.stock[1:]}, "51 cards"),
        ({**GAME, "tableau": DEAL.tableau[::-1]}, "seven piles of one to seven"),
        ({**GAME, "moves": ["t1>t9:1"]}, "unknown move"),
        ({**GAME, "times_ms": [1]}, "a time for each move"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_malformed_record_is_named_by_line_and_cause(replay, record, cause):
    complaint = replay(ROUND, record).complaint
    assert "line 2" in complaint
    assert cause in complaint


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(replay, encoding):
    assert replay(ROUND, "", GAME, encoding=encoding, end="\r\n").json_lines == [ROUND_VERDICT, GAME_VERDICT]


def test_the_letter_case_of_values_does_not_matter(replay):
    odd = {**ROUND, "game": "Blackjack", "rules": {"double_on": "ANY"}, "moves": ["STAND"]}
    odd["cards"] = [card.lower() for card in ROUND["cards"]]
    assert replay(odd, {**GAME, "moves": [move.upper() for move in LINE]}).json_lines == [
        ROUND_VERDICT,
        GAME_VERDICT,
    ]


def test_a_missing_or_binary_file_gets_one_sentence(command, tmp_path):
    assert "Cannot read" in command("replay", tmp_path / "none").complaint
    (tmp_path / "binary").write_bytes(b"\x80\x81")
    assert "not UTF-8" in command("replay", tmp_path / "binary").complaint


def test_a_proof_is_verified_and_any_changed_card_or_seed_fails_it(replay):
    proof = {"commitment": commitment(SEED), "seed": SEED.hex()}
    cards = Shoe(SEED, 6, 40).cards()[:4]
    round_ = {"game": "blackjack", "bets": [1], "cards": cards, "proof": {**proof, "position": 40}}
    game = {**GAME, "moves": [], "proof": proof}
    good = replay(round_, game, {**round_, "proof": {"commitment": commitment(SEED)}})
    assert (good.status, [each["proof"] for each in good.json_lines]) == (
        0,
        ["verified", "verified", "pending"],
    )
    bad = replay(
        {**round_, "cards": [*cards[:3], "2C" if cards[3] != "2C" else "3C"]},
        {**game, "stock": DEAL.stock[::-1]},
        {**game, "proof": {**proof, "commitment": commitment(seed("another"))}},
    )
    assert (bad.status, [each["proof"] for each in bad.json_lines]) == (1, ["failed"] * 3)


@pytest.mark.parametrize("text", ["", "\ufeff\n \n"])
@pytest.mark.parametrize("reader", ["replay", "solve"])
def test_a_file_with_no_records_is_a_mistake(command, tmp_path, reader, text):
    (tmp_path / "empty").write_text(text, encoding="utf-8")
    assert "holds no records" in command(reader, tmp_path / "empty").complaint
