"""Final places and what each earns, from the entrants' claims alone. `audit` asks the same questions."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from cardhall_server.model.results import Award, Claim, Finisher
from cardhall_shared import limits
from cardhall_shared.tournament.standings import Rank
from cardhall_shared.tournament.ties import places

_PEOPLE_FOR_A_TITLE = 3


def absentees_last(ranks: Sequence[Rank], absent: Container[int]) -> list[Rank]:
    by_player = {each.player: each for each in ranks}
    placed = places({each.player: (each.player in absent, each.place) for each in ranks})
    return [replace(by_player[player], place=place) for player, place in placed.items()]


def judged(finishers: Sequence[Finisher]) -> list[Finisher]:
    """Best first. One who is disqualified goes last but stays in the field, so nobody else loses by it."""
    by_player = {each.player.id: each for each in finishers}
    claims = {player: each.claim for player, each in by_player.items() if each.claim}
    out = {player for player, each in by_player.items() if each.disqualified}
    placed = places(
        {player: (player in out, 0 if player in out else each.place) for player, each in claims.items()}
    )
    among_accounts = places(
        {each: placed[each] for each, claim in claims.items() if claim.account and claim.took_part}
    )
    people = sum(claim.took_part and not by_player[player].player.bot for player, claim in claims.items())
    last_place = max((placed[each] for each, claim in claims.items() if claim.took_part), default=0)

    def award(player: int, claim: Claim) -> Award:
        if player in out or not claim.took_part:
            return Award()
        won = placed[player] == 1 and len(placed) > 1
        return Award(
            won=won,
            cup=won or placed[player] <= min(limits.LISTED_PODIUM, last_place - 1),
            title=won and claim.may_take_title and people >= _PEOPLE_FOR_A_TITLE,
            points=len(among_accounts) + 1 - among_accounts[player] if claim.account else 0,
        )

    return [
        replace(by_player[player], place=place, award=award(player, claims[player]))
        for player, place in placed.items()
    ]
