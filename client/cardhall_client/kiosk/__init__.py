"""The Arcade client: a kiosk that people play at, and a wall that only watches. All of it is private."""
