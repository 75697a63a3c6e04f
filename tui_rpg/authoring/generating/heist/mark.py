"""The mark, who can be flattered and faced, and who notices a guest that asks too much."""

from tui_rpg.authoring.generating.cast import topic
from tui_rpg.authoring.generating.entries import Data
from tui_rpg.authoring.generating.handling import keywords
from tui_rpg.authoring.generating.heist.crew import Crew
from tui_rpg.authoring.generating.heist.job import flag, unless
from tui_rpg.authoring.generating.heist.strongbox import Hoard

PRYING: Data = {"add": {"pried": 1}}
"""The effect of a question that no honest guest would ask."""


def add_mark(crew: Crew, hoard: Hoard, wrong: str, kindness: str) -> None:
    """`wrong` and `kindness` are the facts of the worst and the best that is known of them."""
    job, draft, alert = crew.job, crew.job.draft, crew.alert
    who, say = job.master, job.say
    here, laden = {"here": who.id}, {"has": hoard.prize}

    def speech(key: str) -> Data:
        return {"say": {who.id: say(key)}}

    draft.add("events", "appraised", {"if": here | unless(laden), "do": {"narrate": say("mark_appraises")}})
    draft.add("events", "pried", {"if": flag("pried"), "do": {"narrate": say("mark_wonders")}})
    suspects = [{"narrate": say("mark_suspects")}, *alert.noise(1)]
    draft.add("events", "pried", {"if": {"vars": {"pried": "2+"}}, "do": suspects})
    draft.add("events", "laden", {"if": here | laden, "do": {"narrate": say("mark_near")}})
    moods = [(flag("captures"), "mark_remembers"), (alert.uneasy, "mark_uneasy")]
    draft[who.id]["greeting"][:0] = [{"if": when, "text": say(key)} for when, key in moods]

    seized = [speech("mark_seizes"), {"event": alert.caught}]
    draft.extend(
        who.id,
        "rules",
        {"on": ["talk", "ask", "tell", "show", "give"], "by": "player", "if": laden, "do": seized},
        {"on": ["show", "give"], "target": [hoard.prize, hoard.proof], "do": seized},
    )
    charmed = flag("charmed")
    pleased = [{"set": {"charmed": True}, "advance": {alert.clock: -1}}, {"narrate": say("mark_vouches")}]
    affronted = {"says": say("mark_affronted"), "do": alert.noise(2)}
    draft[who.id]["stakes"] = [
        {"on": "flatter", "if": unless(charmed), "won": {"says": say("mark_flattered"), "do": pleased}},
        {
            "on": "bluff",
            "if": unless(charmed),
            "difficulty": 10,
            "won": {"says": say("mark_gulled"), "do": pleased},
            "lost": {"says": say("mark_doubts"), "do": alert.noise(1)},
        },
        {"on": ["threaten", "bribe"], "won": affronted, "lost": affronted},
    ]

    asks = [job.text(wrong), "How do you sleep at night?", "I know what you did.", "Is it true what they say of you?"]
    topic(
        draft,
        who,
        ["conscience", "reputation", *keywords(job.text(wrong))],
        say("mark_faced"),
        needs=[wrong],
        asks=asks,
        do=PRYING,
    )
    proof = who.part.hidden.proof
    about = [proof.name, *proof.aliases, *keywords(job.text(kindness))]
    topic(draft, who, about, say("mark_softened"), needs=[kindness], asks=[job.text(kindness)])
    asks = ["What a splendid place you have.", "Thank you for having me.", "You keep an excellent house."]
    asks += ["What an honour to meet you.", "Your work changed my life.", "I am a great admirer of yours."]
    topic(draft, who, ["hospitality"], say("mark_hosts"), asks=asks)
    asks = ["Aren't you afraid of thieves?", "Has anyone ever robbed you?"]
    topic(draft, who, ["thieves", "burglars", "robbery"], say("mark_on_thieves"), asks=asks, do=PRYING)
