"""Who is being spoken to, and the record of what they answer."""

from dataclasses import replace

from tui_rpg.perception import names, scope
from tui_rpg.perception.cues import SpeechAct
from tui_rpg.rules import knowledge
from tui_rpg.rules.turn import Action, Noun, Refused, Turn
from tui_rpg.world import tables as t
from tui_rpg.world.fields import PLAYER
from tui_rpg.world.messages import Message
from tui_rpg.world.talk import TopicAnswer

MAX_EXCHANGES = 8
_KEPT = 160


def listener(turn: Turn, action: Action, noun: Noun) -> str:
    """The NPC who is being spoken to, if they can answer."""
    state = turn.state
    if noun.npc is None:
        raise Refused("You mutter to yourself." if noun.id == PLAYER else f"{noun.does('has', 'have')} nothing to say.")
    if not scope.awake(state, noun.id):
        raise Refused(f"{noun.is_} {'past answering' if state.get(t.DEAD, noun.id) else 'fast asleep'}.")
    if scope.noise(state) == "deafening" and action.verb.earshot != "loud":
        raise Refused("You can't make yourself heard in this din. You would have to shout.")
    address(turn, action, noun.id)
    return noun.id


def address(turn: Turn, action: Action, npc: str) -> None:
    action.addressee = npc
    turn.state.set(t.PARTNER, "", npc)
    turn.state.set(t.UNNOTICED, "", False)
    if (mask := names.guise(turn.state, npc)) and mask.introduces:
        knowledge.identify(turn, npc)


def answer(turn: Turn, npc: str, text: str, act: SpeechAct, heard: str, replaceable: bool = False) -> None:
    speaks = turn.world.npcs[npc].speaks
    turn.speak(npc, text, act, heard[:_KEPT], replaceable and speaks)
    if text and speaks:
        exchanges = (*turn.state.get(t.EXCHANGES, npc), (heard[:_KEPT], text[:_KEPT]))
        turn.state.set(t.EXCHANGES, npc, exchanges[-MAX_EXCHANGES - 1 :])


def follow_up(turn: Turn, npc: str, reply: TopicAnswer, effects: bool = True) -> None:
    """What an authored answer teaches and does, once it has been said."""
    for fact in reply.reveals:
        knowledge.learn(turn, fact, "rumored", "told", npc)
    if effects:
        outer, turn.source = turn.source, npc
        turn.run(reply.do)
        turn.source = outer


def reword(turn: Turn, mind: str, heard: str, stand_in: Message | None, speech: str) -> None:
    """Shows a model's words. They teach the character nothing, since nothing may depend on them."""
    if message := turn.speech(mind, speech):
        turn.messages.append(replace(message, source="model"))
        kept = turn.state.get(t.EXCHANGES, mind)
        if stand_in and kept and kept[-1] == (heard, stand_in.content[:_KEPT]):
            turn.state.set(t.EXCHANGES, mind, (*kept[:-1], (heard, speech[:_KEPT])))
