"""One screen for each thing that the dealer can show. None imports another: `routes.py` joins them."""
