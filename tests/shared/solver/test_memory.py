from cardhall_shared.solver.game import Game
from cardhall_shared.solver.memory import Memory
from tests.support.endgames import board


def position(*piles, **talon):
    return Game(board(*piles, home=(10, 11, 13, 13), **talon)).start


def test_the_order_of_the_piles_does_not_matter():
    memory = Memory()
    assert memory.is_new(position("KC QD JC", "KD QC"))
    assert not memory.is_new(position("KD QC", "KC QD JC"))


def test_a_layout_is_new_again_only_if_another_talon_card_is_within_reach():
    memory = Memory()
    assert memory.is_new(position("KC", stock="JC QC QD KD"))
    assert not memory.is_new(position("KC", waste="JC QC QD", stock="KD"))
    assert memory.is_new(position("KC", waste="JC", stock="QC QD KD"))
    assert memory.is_new(position("KC", waste="JC QC", stock="QD KD"))
    assert not memory.is_new(position("KC", waste="JC", stock="QC QD KD"))
