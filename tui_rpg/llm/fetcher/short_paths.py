"""Runs pip, leaving out the deepest files of any source package that it unpacks.

llama.cpp's source holds a web app and phone apps, whose paths pass Windows' 260 characters inside pip's temporary
folder. The build uses none of them.
"""

import runpy
import tarfile

_LONGEST = 124
_all_members = tarfile.TarFile.getmembers


def members(archive: tarfile.TarFile) -> list[tarfile.TarInfo]:
    return [member for member in _all_members(archive) if len(member.name) <= _LONGEST]


if __name__ == "__main__":
    tarfile.TarFile.getmembers = members  # type: ignore[method-assign, assignment]
    runpy.run_module("pip", run_name="__main__")
