"""The JSON of each kind of card and lorebook, under one set of names. Keys that aren't known are passed over."""

from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from tui_rpg.world.fields import listed

MAX_FIELD = 100_000
MAX_ENTRIES = 1_000

Written = Annotated[str, Field(max_length=MAX_FIELD)]


def _from(*keys: str, default: Any = "") -> Any:
    return Field(default, validation_alias=AliasChoices(*keys))


class _Lenient(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, data: Any) -> Any:
        """Exporters write null or nothing under one name, and the value under another."""
        if not isinstance(data, dict):
            return data
        return {key: _encodable(value) for key, value in data.items() if value not in (None, "", [], {})}


def _encodable(value: Any) -> Any:
    """Without the half of an emoji that is left where a script cut a text short."""
    if isinstance(value, list):
        return [each if isinstance(each, list) else _encodable(each) for each in value if each is not None]
    return value.encode("utf-8", "ignore").decode() if isinstance(value, str) else value


def _split(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


def _values(value: object) -> object:
    """SillyTavern keeps its entries by number."""
    return list(value.values()) if isinstance(value, dict) else value


class EntryFields(_Lenient):
    """In turn: a card's own book, SillyTavern, NovelAI, and AI Dungeon's story cards and older world info."""

    keys: Annotated[tuple[Written, ...], BeforeValidator(_split)] = _from("keys", "key", "keywords", default=())
    content: Written = _from("content", "text", "value", "entry")
    title: Written = _from("name", "comment", "displayName", "title")
    enabled: bool = True
    disable: bool = False
    use_regex: bool = False


class BookFields(_Lenient):
    name: Written = ""
    entries: Annotated[tuple[EntryFields, ...], BeforeValidator(_values), Field(max_length=MAX_ENTRIES)] = ()


class CardFields(_Lenient):
    """V1 to V3, and Pygmalion's names for the same."""

    name: Written = _from("name", "char_name")
    nickname: Written = ""
    description: Written = _from("description", "char_persona", "context")
    personality: Written = ""
    scenario: Written = _from("scenario", "world_scenario")
    first_mes: Written = _from("first_mes", "char_greeting", "greeting")
    alternate_greetings: Annotated[tuple[Written, ...], BeforeValidator(listed), Field(max_length=MAX_ENTRIES)] = ()
    mes_example: Written = _from("mes_example", "example_dialogue")
    character_book: BookFields = BookFields()
    creator: Written = ""


CARD_KEYS = frozenset(
    ("description", "personality", "first_mes", "mes_example", "char_name", "char_persona", "greeting", "context")
)
"""With any of these, JSON that names no specification is taken for a card."""

UNUSED = {
    "system_prompt": "its system prompt",
    "post_history_instructions": "its post-history instructions",
    "depth_prompt": "its note to the model",
    "regex_scripts": "its scripts",
    "customScripts": "its scripts",
    "triggerscript": "its scripts",
    "tavern_helper": "its scripts",
    "group_only_greetings": "its greetings for groups",
    "assets": "its pictures and other assets",
    "creator_notes": "its creator's notes",
}
"""Keys, at the top of a card or among its extensions, that the player is told were not used."""
