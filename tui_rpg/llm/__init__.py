"""Language models: the child process, the server client and the catalogue. No game rules."""
