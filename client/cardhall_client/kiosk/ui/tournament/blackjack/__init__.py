"""What differs in a blackjack tournament, away from its tables: stacks, heats and a final."""
