"""Times of day, as a world writes them: `22:30` or `10:30 pm`."""

import re
from typing import NamedTuple

DAY = 24 * 60


class Daytime(NamedTuple):
    minute: int
    """Since midnight."""
    twelve_hour: bool

    def after(self, minutes: int) -> str:
        """A later time, written in the same way."""
        hour, minute = divmod((self.minute + minutes) % DAY, 60)
        if self.twelve_hour:
            return f"{hour % 12 or 12}:{minute:02} {'am' if hour < 12 else 'pm'}"
        return f"{hour:02}:{minute:02}"


def daytime(value: object) -> Daytime:
    found = re.fullmatch(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))? ?(?:([ap])\.?m\.?)?", str(value).strip().lower())
    if found and (found[2] or found[3]) and int(found[1]) in (range(1, 13) if found[3] else range(24)):
        hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
        return Daytime(hour * 60 + int(found[2] or 0), bool(found[3]))
    raise ValueError(f"{value!r} is not a time of day; write 22:30 or 10:30 pm")
