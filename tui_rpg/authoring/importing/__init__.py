"""Character cards and lorebooks from chat front ends: read into plain values, and then written into a world."""
