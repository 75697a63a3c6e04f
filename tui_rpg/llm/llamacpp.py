"""Where llama-cpp-python is: installed beside the game, or in a folder of the game's own. Nothing here loads it."""

import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from tui_rpg import paths

PACKAGE, VERSION = "llama-cpp-python", "0.3.38"
MISSING = "llama.cpp, which runs language models, isn't installed. Run: tui-rpg models pull runtime"


def own_folder() -> Path:
    """Its wheels suit every Python, so the folder outlasts a reinstall of the game, or a new environment."""
    return paths.runtime() / f"{VERSION}-{sysconfig.get_platform()}"


def location() -> Path | None:
    """The folder that holds the package. The game's own comes first: it is there because no other would do."""
    if own_folder().is_dir():
        return own_folder()
    found = next(iter(metadata.distributions(name=PACKAGE)), None)
    return Path(str(found.locate_file(""))) if found and found.version == VERSION else None


def make_importable() -> None:
    if own_folder().is_dir() and str(own_folder()) not in sys.path:
        sys.path.insert(0, str(own_folder()))
