"""What can be told about a GGUF file without loading it."""

from pathlib import Path

from tui_rpg.llm import catalogue


def is_meant(model: str) -> bool:
    """Whether the player meant a file, rather than a catalogue name that they may have misspelt."""
    path = catalogue.locate(model)
    try:
        return path.suffix.lower() == ".gguf" or len(path.parts) > 1 or path.exists()
    except OSError:
        return True


def problem(path: Path) -> str | None:
    """One line that names the file and says why it can't be a model."""
    try:
        if path.exists() and not path.is_file():
            return f"The model {path} is not an ordinary file."
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                return f"The model {path} is not a GGUF file.{advice(path)}"
    except FileNotFoundError:
        return f"The model {path} is missing.{advice(path)}"
    except OSError as error:
        return f"The model {path} can't be read: {error.strerror}."
    return None


def advice(path: Path) -> str:
    """How to mend a missing or damaged file, as a sentence to append."""
    for entry in catalogue.entries():
        if entry.path.absolute() == path.absolute():
            return f" Run: tui-rpg models pull {entry.name}"
    return "" if path.suffix.lower() == ".gguf" else " To see the models: tui-rpg models list"
