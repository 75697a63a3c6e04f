"""What the words of a noun phrase name, among what the character perceives or remembers."""
