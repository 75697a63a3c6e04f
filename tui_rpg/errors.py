"""Errors that are the user's to mend. Their text names the file and the cause, and is shown without a traceback."""


class Unusable(Exception):
    """An argument, world, save, setting or model that can't be used. The command line exits 2."""


class SaveError(Unusable):
    """A save that can't be opened or written."""
