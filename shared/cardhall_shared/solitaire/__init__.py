"""Solitaire: Klondike under the house rules, and its presets."""
