"""What the character perceives and knows. Everything above the rules sees the game only through these views."""
