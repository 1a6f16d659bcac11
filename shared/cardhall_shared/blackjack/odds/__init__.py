"""What moves and tables are worth on average, worked out by going through every way the cards can fall.

Standing, hitting, doubling, surrender, insurance and a split to two hands are exact. When a pair is split
again, a hand that is known not to have drawn the pair's card changes the other hands' chances slightly. That
is ignored.
"""
