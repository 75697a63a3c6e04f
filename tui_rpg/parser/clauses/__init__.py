"""Where a clause ends, what mood it is in, and which of the verbs' forms it fits."""
