"""Whether a solitaire position can be won, and how. It uses no clock, file or random source.

`deadlock` first looks for a quick proof of loss. Then `search` plays the `game`, taking turns with searches
under looser rules (partial runs; partial runs and draw one). Those allow every real move but have fewer
distinct positions, so they often prove a loss first. Their wins are ignored.

Twins are the two cards of one rank and colour. No win is lost by any of this pruning:

- The order of the piles is ignored, as no rule names a pile. So a king at the bottom of one never moves.
- With partial runs, which twin a run lies on is ignored, as it can cross over whenever one is bare.
- Without take-back, a card goes home at once if both cards that could lie on it are home.
- A card goes home at once if it is at most two ranks above both foundations of the other colour, and three
  above its twin's. Whatever could lie on it, or on those in turn, can go home instead.
- Those two rules take talon cards only when drawing one. Drawing three, that changes what later passes show.
- Drawing one, a talon card is laid on a pile only when the next step needs it, as it stays within reach.
- A run leaves the bottom of a pile only when a king takes the space next, and there is no other space. It can
  do all the same things where it is, and its target stays free.
- A layout met again is searched only if a new talon card is within reach. What follows the playing of a talon
  card does not depend on how far the stock had been turned.

The tests check these on small random positions under all eight combinations of rules. Each win is played
through the engine, and each loss is put to a plain search of every legal move.
"""
