"""What reads a hall's history from outside the dealer: the audit, and results as CSV."""
