"""Makes new adventures: code builds the structure, and a kit of written parts dresses it."""
