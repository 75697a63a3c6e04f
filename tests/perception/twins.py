"""Generates pairs of worlds that differ in one secret, and random lines to play in both."""

import copy
import random
from collections.abc import Callable
from dataclasses import dataclass

WAYS = [("north", "south"), ("east", "west"), ("up", "down")]
NOUNS = ["kettle", "spoon", "basket", "ribbon", "hammer", "candle", "bottle", "blanket", "ladder", "mirror"]
TRAITS = ["chipped edge", "smell of tar", "cold to the touch", "faded paint", "a film of dust", "warm from the sun"]
SECRET_WORDS = ["dagger", "daggr", "sniper", "snipr", "Viktor", "Viktr", "swordfish", "vault", "ledger", "poison"]
SENTENCES = [
    "who is {}?", "where can I find the {}?", "have you seen a {} anywhere", "what does the {} have to do with it?",
    "you hid the {}, didn't you", "I know all about the {}", "my name is {}", "tell me more", "why?", "what's wrong?",
    "who are you?", "you're lying", "what do you sell?", "talk or I'll hurt you", "how are you?", "who runs guns here?",
]  # fmt: skip


@dataclass
class Twins:
    plain: dict
    secret: dict
    disclosed: Callable[[dict], bool]
    """Judges from a reply's unfiltered truth and its actions, never from the filter that is under test."""
    opening: tuple[str, ...] = ()
    """Played before the random lines."""


def base_world(dice: random.Random) -> dict:
    def traits():
        return dice.sample(TRAITS, 3)

    rooms = {f"r{n}": {"name": f"Room {'ABCDE'[n]}", "traits": traits(), "exits": {}} for n in range(5)}
    for n in range(1, 5):
        way, back = dice.choice(WAYS)
        free = [m for m in range(n) if way not in rooms[f"r{m}"]["exits"]] or [n - 1]
        other = f"r{dice.choice(free)}"
        rooms[other]["exits"][way], rooms[f"r{n}"]["exits"][back] = f"r{n}", other
        rooms[f"r{n}"] |= {"noise": dice.choice(["quiet", "quiet", "noisy"]), "light": dice.choice(["bright", "dim"])}
    near = ["r0", "r0", "r1"]
    things = {
        noun: {"name": noun, "location": dice.choice(list(rooms)), "traits": traits()} for noun in dice.sample(NOUNS, 6)
    }
    things |= {
        "chest": {"name": "chest", "kind": "container", "location": dice.choice(near), "traits": traits()},
        "letter": {"name": "letter", "location": dice.choice(near), "description": "Folded.", "text": "Dear all."},
        "pie": {"name": "pie", "location": "r0", "owner": "lou", "edible": True, "traits": traits()},
        "key": {"name": "key", "location": "r4"},
    }
    talker = {"threshold": dice.choice([2, 5, 7]), "tools": ["NPC_memorize", "shift_attitude"], "owners": ["spirit"]}
    return {
        "format": 1,
        "id": "twin",
        "title": "Twin",
        "player": {"location": "r0"},
        "rooms": rooms,
        "things": things,
        "npcs": {
            "lou": {"name": "Lou", "location": "r0", "persona": "Weary.", "topics": [{"about": "rain", "says": "Wet."}]}
            | talker,
            "ann": {"name": "Ann", "location": dice.choice(near), "monitors": ["r0"], "traits": traits()} | talker,
        },
        "owners": {
            "spirit": {
                "name": "The Spirit",
                "watches": ["r0", "r1"],
                "threshold": 9,
                "tools": ["OWNER_memorize", "OWNER_memorize_dependables", "give_hint"],
            }
        },
        "facts": {"wet": {"text": "It always rains.", "about": ["r0"], "visibility": "known"}},
        "quests": {
            "errand": {
                "title": "Errand",
                "start": True,
                "stages": [
                    {"id": "one", "objectives": [{"text": "Find a key.", "done": {"has": "key"}, "hints": ["Roam."]}]}
                ],
            }
        },
    }


def random_line(dice: random.Random, world: dict) -> str:
    def noun():
        return dice.choice(
            dice.choice([list(world["things"]), SECRET_WORDS, ["Lou", "Ann", "stranger", "him", "it", "all"]])
        )

    person = dice.choice(["Lou", "Lou", "Ann", "stranger", "Viktor", "sniper"])
    return dice.choice(
        [
            dice.choice([way for pair in WAYS for way in pair]),
            f"sneak {dice.choice(dice.choice(WAYS))}",
            f"{dice.choice(['take', 'examine', 'drop', 'open', 'read'])} {noun()}",
            f"{dice.choice(['steal', 'attack', 'search', 'go to', 'listen to'])} {noun()}",
            f"{dice.choice(['take', 'examine', 'accuse', 'follow', 'use', 'buy'])} {noun()}",
            f"{dice.choice(['ask', 'tell', 'confront'])} {person} about {dice.choice([noun(), 'rain', 'harbour'])}",
            f"talk to {person}",
            f"{person}, {dice.choice(SENTENCES).format(noun())}",
            f"{person}, {dice.choice(SENTENCES).format(noun())}",
            f"{dice.choice(['bluff', 'threaten', 'flatter', 'plead with', 'apologise to'])} {person}",
            f"{dice.choice(['say', 'whisper', 'shout'])} {dice.choice(SECRET_WORDS)}",
            f"I duck to avoid the {dice.choice(SECRET_WORDS)}",
            f"I wave my arms vaguely near the {noun()} somehow",
            dice.choice(["look", "search", "scan", "listen", "smell", "wait", "hide", "pray", "undo", "retell"]),
            dice.choice(["journal", "map", "hint", "topics", "quests", "here", "people", "status", "recap", "exits"]),
            dice.choice([f"journal {noun()}", f"dossier {person}", "journal by person", f"hint {noun()}"]),
        ]
    )


def _found(reply):
    return any(message.get("payload", {}).get("kind") == "found" for message in reply["messages"])


def _acted_on(reply, target, *verbs):
    return any(action["target"] == target and action["verb"] in verbs for action in reply["actions"])


def hidden_thing(plain, secret):
    secret["things"]["dagger"] = {"name": "dagger", "location": "r0", "hidden": {"difficulty": 13, "passive": 12}}
    secret["things"]["shower"] = {"name": "golden rain", "location": "r0", "price": 3, "hidden": {"difficulty": 30}}
    return _found


def hidden_person(plain, secret):
    secret["npcs"]["sniper"] = {
        "name": "sniper",
        "location": "r0",
        "hidden": {"difficulty": 13},
        "threshold": 1,
        "monitors": ["r1"],
        "tools": ["NPC_memorize"],
        "owners": ["spirit"],
    }
    secret["facts"]["aiming"] = {"text": "A sniper is aiming at you.", "about": ["sniper", "r0"]}
    secret["npcs"]["lou"]["topics"].append({"about": "sniper", "says": "On the roof.", "reveals": "aiming"})
    return _found


def hidden_door(plain, secret):
    way = next(way for pair in WAYS[::-1] for way in pair if way not in secret["rooms"]["r0"]["exits"])
    secret["rooms"]["vault"] = {"name": "Vault"}
    secret["things"]["panel"] = {"name": "vault panel", "kind": "door", "hidden": {"difficulty": 13}}
    secret["rooms"]["r0"]["exits"][way] = {"to": "vault", "door": "panel"}
    return _found


def shut_away(plain, secret):
    secret["things"]["ledger"] = {"name": "ledger", "location": "chest", "provides_light": True, "lit": True}
    return lambda reply: reply["debug"]["things"]["chest"]["open"]


def in_the_dark(plain, secret):
    for world in (plain, secret):
        world["rooms"]["r1"]["light"] = "dark"
    secret["rooms"]["r1"] |= {"name": "The Vault", "description": "A ledger.", "traits": ["gold"]}
    secret["things"]["dagger"] = {"name": "dagger", "location": "r1"}
    return lambda reply: False


def elsewhere(plain, secret):
    for room in (*plain["rooms"].values(), *secret["rooms"].values()):
        room["description"] = "They say that there is a vault to the east, or down below."
    secret["rooms"]["r3"] |= {"name": "Vault", "description": "Cold."}
    secret["things"]["dagger"] = {"name": "dagger", "location": "r3"}
    secret["npcs"]["viktor"] = {
        "name": "Viktor",
        "location": "r3",
        "monitors": ["r0"],
        "threshold": 2,
        "tools": "NPC_memorize",
    }
    return lambda reply: reply["debug"]["room"] == "r3"


def a_lock(plain, secret):
    secret["things"]["chest"] |= {"locked": True, "key": "key"}
    return lambda reply: _acted_on(reply, "chest", "open", "unlock", "lock", "search", "look_in", "force")


def unread_words(plain, secret):
    secret["things"]["letter"] |= {"text": "The word is swordfish."}
    secret["rules"] = [{"on": "say", "words": "swordfish", "narrate": "A wall slides back."}]
    return lambda reply: _acted_on(reply, "letter", "read")


def in_a_pocket(plain, secret):
    secret["things"]["poison"] = {"name": "poison", "location": "lou"}
    return lambda reply: any(
        action["verb"] == "steal" and action["target"] in ("lou", "poison") for action in reply["actions"]
    )


def an_untold_fact(plain, secret):
    secret["facts"]["guns"] = {"text": "Viktor runs guns.", "about": ["lou", "r0", "pie"], "spreads": True}
    secret["npcs"]["lou"]["knows"] = ["guns"]
    secret["npcs"]["lou"]["topics"].append({"about": "harbour", "says": "Viktor runs guns.", "reveals": "guns"})
    return lambda reply: reply["debug"]["facts"]["guns"] != "world"


def a_fact_that_they_would_tell(plain, secret):
    secret["npcs"]["viktor"] = {"name": "Viktor", "location": "r4"}
    secret["facts"] |= {
        "hid": {"text": "Viktor hid something.", "about": "viktor"},
        "owed": {"text": "A ledger is cooked."},
    }
    secret["npcs"]["lou"] |= {"knows": "owed", "tells": ["hid", {"fact": "owed", "if": {"has": "key"}}]}
    return lambda reply: reply["debug"]["room"] == "r4" or reply["debug"]["facts"]["hid"] != "world"


def a_lie(plain, secret):
    for world in (plain, secret):
        world["facts"] |= {"alibi": {"text": "Lou was home.", "about": ["lou"]}, "stub": {"text": "Lou was out."}}
        world["npcs"]["lou"]["topics"].append({"about": "harbour", "says": "I was home.", "reveals": "alibi"})
    secret["facts"]["alibi"]["disproved_by"] = "stub"
    secret["npcs"]["lou"]["topics"][-1]["confronted"] = {"says": "You have me."}
    return lambda reply: False


def a_disguise(plain, secret):
    guise = {"name": "hooded stranger", "description": "Hooded.", "pronoun": "they", "traits": TRAITS[:2]}
    shared = {"location": "r0", "guise": guise, "threshold": 3, "tools": "NPC_memorize"}
    plain["npcs"]["bob"] = {"name": "Bob", "persona": "A baker.", "pronoun": "he"} | shared
    secret["npcs"]["viktor"] = {
        "name": "Viktor",
        "aliases": "sniper",
        "persona": "A killer.",
        "traits": "scar",
    } | shared
    secret["banks"] = {"viktor": {"voice": "sly", "lines": {"greeting": "Viktor, at your service."}}}
    return lambda reply: False


def half_a_clash(plain, secret):
    """The proof is known, and the lie that it undoes has not been told; or the other way about."""
    for world in (plain, secret):
        world["facts"] |= {
            "home": {"text": "Lou was home.", "about": "lou"},
            "out": {"text": "Lou was out.", "about": "lou"},
            "sober": {"text": "Ann never drinks.", "about": "ann"},
            "bottles": {"text": "Ann has forty empties.", "about": "ann", "visibility": "known"},
        }
        world["npcs"]["lou"]["topics"].append({"about": "alibi", "says": "I was home.", "reveals": "home"})
    secret["facts"]["home"]["disproved_by"] = "out"
    secret["facts"]["sober"]["disproved_by"] = "bottles"
    return lambda reply: False


def who_is_talking(plain, secret):
    """Viktor is heard of in both. Only in one is he the stranger who is talking."""
    for world, masked in ((plain, "bob"), (secret, "viktor")):
        world["facts"] |= {
            "runs": {"text": "Viktor runs guns.", "about": "viktor", "visibility": "rumored"},
            "dry": {"text": "The well is dry."},
        }
        world["npcs"] |= {"bob": {"name": "Bob"}, "viktor": {"name": "Viktor", "description": "Scarred."}}
        world["npcs"][masked] |= {
            "location": "r0",
            "guise": {"name": "hooded stranger", "description": "Hooded."},
            "topics": {"about": "rain", "says": "None in the well.", "reveals": "dry"},
        }
    return lambda reply: False


def what_a_fact_leads_to(plain, secret):
    secret["quests"]["errand"]["involves"] = ["lou", "r0"]
    secret["facts"] |= {"flood": {"text": "A flood is coming.", "clues": ["wet", "dam"], "needs": 2}}
    secret["facts"]["dam"] = {"text": "The dam is cracked."}
    secret["quests"]["errand"]["stages"].append(
        {"id": "two", "objectives": {"text": "Flee.", "done": {"knows": ["wet", "flood"]}}}
    )
    return lambda reply: reply["debug"]["things"]["key"]["location"] == "player"


def an_unseen_death(plain, secret):
    """Someone who has been met dies out of sight."""
    for world in (plain, secret):
        world["rooms"]["vault"] = {"name": "Vault"}
        world["npcs"]["bob"] = {"name": "Bob", "location": "r0", "description": "Hale."}
        world["rules"] = {"on": "sing", "do": {"move": {"bob": "vault"}, "set": {"sung": True}}}
        world["quests"]["errand"]["stages"][0]["objectives"] = [
            {"text": "Find Bob.", "done": {"here": "bob", "flag": "sung"}, "hints": "Ask Bob about the rain."}
        ]
    secret["events"] = {"foul_play": {"if": {"flag": "sung"}, "do": {"kill": "bob"}}}
    return lambda reply: False


def what_a_tool_does(plain, secret):
    for world, gift in ((plain, "key"), (secret, "dagger")):
        world["owners"]["spirit"]["tools"].append({"tool": "give_item", "thing": gift})
    secret["things"]["dagger"] = {"name": "dagger"}
    return lambda reply: False


def a_line_not_yet_said(plain, secret):
    for world, line in ((plain, "Nothing doing."), (secret, "Viktor keeps the dagger.")):
        lines = {"greeting": ["Evening, stranger."], "farewell": [{"text": line, "if": {"flag": "never"}}]}
        world["banks"] = {"lou": {"voice": "gruff", "lines": lines}}
    return lambda reply: False


SECRETS = [
    a_line_not_yet_said,
    hidden_thing,
    hidden_person,
    hidden_door,
    shut_away,
    in_the_dark,
    elsewhere,
    a_lock,
    unread_words,
    in_a_pocket,
    an_untold_fact,
    a_fact_that_they_would_tell,
    a_lie,
    a_disguise,
    half_a_clash,
    who_is_talking,
    what_a_fact_leads_to,
    an_unseen_death,
    what_a_tool_does,
]
OPENINGS = {
    a_line_not_yet_said: ("Lou, hello", *["Lou, the moon is a kind of cheese"] * 12),
    half_a_clash: ("ask Lou about alibi", "people"),
    who_is_talking: ("examine stranger", "ask stranger about rain", "people", "journal by person"),
    what_a_fact_leads_to: ("journal",),
    an_unseen_death: ("examine Bob", "sing", "hint", "people"),
}


def twins(dice: random.Random, kind) -> Twins:
    plain = base_world(dice)
    secret = copy.deepcopy(plain)
    return Twins(plain, secret, kind(plain, secret), OPENINGS.get(kind, ()))
