"""Running the venue: what admins and staff may order, and the daily chores."""
