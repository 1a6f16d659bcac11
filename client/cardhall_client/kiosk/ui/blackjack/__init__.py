"""How to play blackjack, for a table and for a tournament's waiting room."""
