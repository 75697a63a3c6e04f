"""From a file to a Card or a Lorebook."""

import base64
import random
import zipfile
import zlib
from contextlib import suppress

import pytest

from tests.authoring.cards import MIRA, card, charx, chunk, encoded, png, saved, text_chunk
from tui_rpg.authoring.importing.cards import Card, Lore, SampleDialogue
from tui_rpg.authoring.importing.prose import speech
from tui_rpg.authoring.importing.reading import read
from tui_rpg.errors import Unusable

PYGMALION = {
    "char_name": MIRA["name"],
    "char_persona": MIRA["description"],
    "personality": MIRA["personality"],
    "world_scenario": MIRA["scenario"],
    "char_greeting": MIRA["first_mes"],
    "example_dialogue": MIRA["mes_example"].replace("{{user}}:", "You:"),
}
CHARX = charx({"card.json": encoded(card(3)), "../assets/icon.png": b"x"})
FORMS = {
    "v1": MIRA,
    "v2": card(alternate_greetings=None, character_book=None),
    "v3": card(3),
    "styled": card(mes_example=MIRA["mes_example"].replace("Mira:", "<br>**Mira:**").replace("aunt", "<b>aunt</b>")),
    "pygmalion": PYGMALION,
    "notepad": encoded(card()).decode().encode("utf-16"),
    "png": png(text_chunk(b"Chara", card())),
    "v3 wins": png(text_chunk(b"chara", card(name="Old")), text_chunk(b"ccv3", card(3))),
    "compressed": png(chunk(b"zTXt", b"chara\0\0" + zlib.compress(base64.b64encode(encoded(MIRA))))),
    "vast picture": png(text_chunk(b"chara", MIRA), side=60_000),
    "charx": CHARX,
    "charx with a cover": b"\xff\xd8\xff\xe0 a picture" + CHARX,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_card_reads_the_same(tmp_path, form):
    assert read(saved(tmp_path, FORMS[form])) == Card(
        name="Mira Voss",
        pronoun="she",
        persona="Shy, anxious. Mira Voss is a cartographer. She has ink on her cuffs.",
        description="Mira Voss is a cartographer. She has ink on her cuffs.",
        greetings=("Oh! You must be {{user}}.",),
        exchanges=(
            SampleDialogue("How are you?", "Smudged, mostly."),
            SampleDialogue("Who drew the coastline?", "My aunt did, from a balloon."),
        ),
        scenario="{{user}} has hired Mira Voss.",
        left_out=("the actions around speech",),
    )


SALT = "Nothing grows there."
BOOKS = {
    "sillytavern": {"entries": {"0": {"key": ["Salt", "pans"], "comment": "The Flats", "content": SALT}}},
    "novelai": {
        "lorebookVersion": 5,
        "entries": [{"keys": ["/salt|pans/i"], "displayName": "The Flats", "text": SALT}],
    },
    "story cards": [{"keys": "Salt, pans", "title": "The Flats", "value": SALT, "description": "Notes"}],
    "v3": {
        "spec": "lorebook_v3",
        "data": {"entries": [{"keys": ["salt", "pans"], "name": "The Flats", "content": f"@@depth 4\n{SALT}"}]},
    },
}


@pytest.mark.parametrize("form", BOOKS)
def test_every_form_of_a_lorebook_reads_the_same(tmp_path, form):
    assert read(saved(tmp_path, BOOKS[form])).entries == (Lore("The Flats", ("the flats", "salt", "pans"), SALT),)


def test_lore_that_cannot_be_asked_about_is_counted(tmp_path):
    entries = [
        {"key": ["salt", "/(a+)+$/"], "content": SALT},
        {"key": ["a"], "content": "Always on.", "constant": True},
        {"key": ["old"], "content": "Gone.", "disable": True},
        {"key": ["older"], "content": "Gone.", "enabled": False},
        {"key": ["style"], "content": "Stay in character, and write three paragraphs."},
    ]
    book = read(saved(tmp_path, {"entries": entries}))
    assert [each.keys for each in book.entries] == [("salt",)]
    assert set(book.left_out) == {
        "1 keyword written as a pattern",
        "1 piece of lore with no keyword or no text",
        "2 pieces of lore switched off",
        "1 piece of lore written as instructions or settings",
    }


@pytest.mark.parametrize(
    ("message", "spoken"),
    [
        ("*waves* Hello *grins* Sit down!", "Hello. Sit down!"),
        ('"Halt," she says. "Who goes there?"', "Halt. Who goes there?"),
        ("He shrugs. “Well,” he says, “come in.”", "Well, come in."),
        ('I call it "the Beast," and I mean it.', 'I call it "the Beast," and I mean it.'),
        ("That is *not* a toy.", "That is not a toy."),
        ("It makes 2 * 3 * 4.", "It makes 2 * 3 * 4."),
        ("*She sleeps.*", ""),
        ("Mira sits down by the fire.", ""),
    ],
)
def test_only_speech_is_kept(message, spoken):
    assert speech(message, ["Mira"]) == spoken


@pytest.mark.parametrize(
    "description",
    [
        '[Character("Mira"){Mind("shy" + "kind") Appearance("tall" + "freckled")}]',
        '[Mira\'s Personality= "shy", "kind"]\r\n[Mira\'s body= "tall", "freckled"]\n[Genre: drama; Tags: maps]',
        "Name: Mira\nPersonality: shy, kind\nAppearance: tall, freckled",
    ],
)
def test_lists_of_attributes_are_read(tmp_path, description):
    found = read(saved(tmp_path, card(description=description, personality="")))
    assert (found.persona, found.description) == ("Shy, kind.", "Tall, freckled.")


@pytest.mark.parametrize("name", ["Mark", "Rose", "Will"])
def test_a_name_that_is_also_a_verb_gives_no_order(tmp_path, name):
    found = read(saved(tmp_path, card(name=name, description="{{char}} the baker loves bread.")))
    assert found.description == f"{name} the baker loves bread."


def test_a_heading_with_their_name_is_no_dialogue(tmp_path):
    found = read(saved(tmp_path, card(description="Mira: a cartographer\nAge: 30", mes_example="")))
    assert (found.description, found.exchanges) == ("Mira: a cartographer. Age: 30.", ())


def test_only_someone_who_cannot_speak_is_mute(tmp_path):
    quiet = {"first_mes": "*A tail thumps.*", "mes_example": ""}
    dog = read(saved(tmp_path, card(description="{{char}} is a dog, and cannot talk.", **quiet)))
    assert (dog.speaks, dog.greetings) == (False, ("A tail thumps.",))
    assert read(saved(tmp_path, card(description="{{char}} does not talk about the war.", **quiet))).speaks


ZEROS = b"0" * 5_000_000
BAD = {
    "nothing in it": b" \n",
    "broken at line 1": encoded(card())[:-9],
    "nested too deeply": b"[" * 100_000,
    "neither a character card nor": {"name": "left-pad", "version": "1.0"},
    "no entries of lore": [],
    "has no `data`": {"spec": "chara_card_v2"},
    "no `name`": card(name=" "),
    "`description` should be text": card(description={"a": 1}),
    "limit of 100,000 characters": card(first_mes="a" * 100_001),
    "limit of 1,000 entries": [{"keys": "a", "value": "b"}] * 1_001,
    "limit of 4 MB": ZEROS,
    "has no card in it": png(),
    "not a PNG": b"RIFF....WEBP",
    "PNG is damaged or cut short": FORMS["png"][:-40],
    "PNG is damaged": FORMS["png"].replace(b"eyJ", b"eyK", 1),
    "PNG is over-compressed": png(chunk(b"zTXt", b"chara\0\0" + zlib.compress(ZEROS))),
    "CHARX is over-compressed": charx({"card.json": ZEROS}),
    "CHARX is damaged": CHARX[:-30],
    "oddly compressed": charx({"card.json": encoded(MIRA)}, zipfile.ZIP_BZIP2),
    "no card.json": charx({"notes.txt": "hello"}),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, cause):
    with pytest.raises(Unusable, match=rf"mira\.json: .*{cause}"):
        read(saved(tmp_path, BAD[cause]))


@pytest.mark.parametrize("form", ["v2", "png", "compressed", "charx"])
def test_a_damaged_file_is_read_or_refused(tmp_path, form):
    whole, chance, survivors = saved(tmp_path, FORMS[form]).read_bytes(), random.Random(1), []
    for _ in range(100):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(Unusable):
            survivors.append(read(saved(tmp_path, bytes(data))))
    assert len(survivors) < 100
    assert all(each.name for each in survivors)
