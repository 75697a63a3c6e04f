"""Runs pip, leaving out the deepest files of any source package that it unpacks.

llama.cpp's source holds a web app and phone apps, whose paths pass Windows' 260 characters inside pip's temporary
folder. The build uses none of them.
"""

import runpy
import tarfile
from typing import Any

_LONGEST = 124
_open = tarfile.open


def open_trimmed(*arguments: Any, **options: Any) -> tarfile.TarFile:
    archive: tarfile.TarFile = _open(*arguments, **options)
    members = archive.getmembers()  # the archive's own list, which every way of unpacking goes through
    members[:] = [member for member in members if len(member.name) <= _LONGEST]
    return archive


if __name__ == "__main__":
    tarfile.open = open_trimmed
    runpy.run_module("pip", run_name="__main__")
