"""What `cardhall doctor` checks. No check writes a file, pairs anything or speaks for a kiosk."""
