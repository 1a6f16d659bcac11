"""What the hall keeps: players, kiosks, the ledger, leaderboards, the pool of deals and the outbox."""
