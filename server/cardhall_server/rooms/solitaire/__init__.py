"""Solitaire's rooms: solo boards, races, knockouts and open events."""
