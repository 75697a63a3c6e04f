"""The entity manager: answers each trigger with its authored consequences, and writes the cue for a model."""

from dataclasses import dataclass

from tui_rpg.english import stems
from tui_rpg.perception import names, recall, scope, serializer, standing
from tui_rpg.perception.conditions import holds
from tui_rpg.perception.cues import ReactionCue, Role, SpeechAct
from tui_rpg.perception.text import fill
from tui_rpg.rules import deeds, significance, tools
from tui_rpg.rules.talk import voices
from tui_rpg.rules.turn import Trigger, Turn
from tui_rpg.world import dice
from tui_rpg.world import tables as t
from tui_rpg.world.messages import Message
from tui_rpg.world.minds import Reaction

MEMORIES_IN_A_CUE = 8
_MAX_VOICES = 2
"""How many bystanders speak up on one turn."""
_NPC_LINES = {
    "attack": ("Stop that!", "Have you lost your senses?"),
    "say": ("You've plenty to say for yourself.", "I heard you.", "Is that so?"),
    "pray": ("I hope someone's listening.",),
    "gesture": ("Well, that's something you don't see every day.", "Are you quite all right?"),
    "move": ("You do get about.", "Looking for something?"),
    "": ("Keeping busy, I see.", "Found what you're after?"),
}
_OMENS = {
    "pray": ("For a moment, you are sure that you were heard.",),
    "attack": ("You have the feeling that this has been noted.",),
    "steal": ("You have the feeling that this has been noted.",),
}


@dataclass(frozen=True)
class Pending:
    """A reaction that a model may add to. The story needs nothing more from it."""

    trigger: Trigger
    cue: ReactionCue
    stand_in: Message | None
    """The message of this turn that the model's words would replace."""
    addressed: bool


def react(turn: Turn, trigger: Trigger) -> None:
    """The authored consequences."""
    state, mind = turn.state, trigger.mind
    if state.get(t.DEAD, mind):
        return
    definition = turn.world.minds[mind]
    if mind in turn.world.powers:
        _owner_learns(turn, trigger)
    gravest = max(reversed(trigger.acts), key=lambda act: significance.score(state, act.type, act.verb))
    if not gravest.deed and any(tool.tool.endswith("_memorize") for tool in definition.tools):
        deeds.remember(turn, mind, f"{names.name(state, 'player')} {gravest.text}.", weight=0)
    reaction = _authored(turn, trigger)
    answer = turn.answers.get(mind)
    if reaction and (words := turn.text(reaction.says)):
        if answer and answer.replaceable and answer.act == "chat":  # a stock greeting gives way to real words
            turn.messages[:] = [message for message in turn.messages if message is not answer.message]
        turn.speak(mind, words, heard=answer.heard if answer else "")
    elif answer is None and (mind in turn.world.powers or _may_pipe_up(turn, mind)):
        words = turn.text(reaction.line) if reaction else _stock_line(turn, mind, gravest)
        if not reaction and any(message.content == words for message in turn.messages):
            words = ""  # another power has just given the same stock sign
        # An author's line beats a small model's, until it comes round again.
        worn = not (reaction and words) or turn.count(t.LINES_SAID, dice.number(0, words)) > 0
        voiced = mind in turn.world.powers or turn.world.npcs[mind].speaks
        turn.speak(mind, words, "remark", replaceable=worn and voiced)
    if reaction:
        turn.source = mind
        turn.run(reaction.do)
        turn.source = None


def pending(turn: Turn, trigger: Trigger) -> Pending | None:
    """The cue, from the state at the turn's end. An NPC whom the character has never perceived gets none."""
    state, world, mind = turn.state, turn.world, trigger.mind
    npc = world.npcs.get(mind)
    if state.get(t.ENDING) or (npc and (state.get(t.SEEN, mind) is None or not scope.awake(state, mind))):
        return None
    answer = turn.answers.get(mind)
    act: SpeechAct | None = answer.act if answer and answer.replaceable else "tell" if answer else "remark"
    if npc and not (npc.speaks and mind in scope.company(state) and (answer or _may_pipe_up(turn, mind))):
        act = None
    if answer and answer.act in ("deflect", "remark") and not answer.replaceable:
        act = None  # they have had their say, and there is nothing for an aside to be about
    if not answer and world.minds[mind].reactions:
        act = None  # its author has said when it speaks, and this is not one of those times
    offers = tools.offers(turn, trigger)
    if act is None and not offers:
        return None
    mask = names.guise(state, mind)
    heard = answer.heard if answer else ""
    exchanges = state.get(t.EXCHANGES, mind)
    if answer and exchanges and answer.message.content.startswith(exchanges[-1][1]):
        exchanges = exchanges[:-1]
    earlier = [f"did much else before that ({', '.join(f'{n} × {type}' for type, n in trigger.folded)})"]
    cue = ReactionCue(
        id=names.handle(state, mind),
        role=_role(turn, mind),
        name=names.the(state, mind),
        persona=fill(state, mask.persona if mask else state.get(t.PERSONAS, mind)),
        attitude=standing.attitude_word(standing.manner(state, mind)),
        player=names.name(state, "player"),
        batch=(*(earlier if trigger.folded else ()), *(each.text for each in trigger.acts)),
        memories=_memories(turn, trigger, heard),
        act=act,
        heard=heard,
        line=answer.message.content if answer else "",
        exchanges=exchanges,
        goal=_goal(turn, mind),
        offers=offers,
        view=serializer.view(state),
        seed=dice.number(state.seed, "reaction", names.handle(state, mind), state.get(t.TICK)) % 2**31,
        sign=_sign(turn, mind),
        voice=voices.sample(turn, mind) if npc and act else (),
        apt=not answer or answer.message.content not in _NPC_LINES[""],
    )
    stand_in = answer.message if answer and answer.replaceable and act else None
    return Pending(trigger, cue, stand_in, addressed=bool(heard) or state.get(t.PARTNER) == mind)


def _sign(turn: Turn, mind: str) -> str:
    traits = turn.world.powers[mind].traits if mind in turn.world.powers else ()
    return traits[dice.number(turn.state.seed, "sign", mind, turn.state.get(t.TICK)) % len(traits)] if traits else ""


def _authored(turn: Turn, trigger: Trigger) -> Reaction | None:
    kinds = {kind for act in trigger.acts for kind in (act.type, act.verb)}
    for reaction in turn.world.minds[trigger.mind].reactions:
        spent = reaction.once and turn.counted(t.REACTIONS_USED, trigger.mind, reaction.id)
        if not spent and (not reaction.on or kinds.intersection(reaction.on)) and holds(turn.state, reaction.if_):
            spoken = reaction.says or reaction.line
            if (
                spoken
                and not reaction.do
                and trigger.mind in turn.world.npcs
                and not _within_earshot(turn, trigger.mind)
            ):
                continue  # words that nobody would hear are kept for another time
            idle = reaction.line and not (reaction.on or reaction.if_ or reaction.says or reaction.do)
            if idle and trigger.mind in turn.world.npcs and not turn.world.npcs.keys().isdisjoint(turn.answers):
                return None  # and so is small talk that would break into an exchange
            if reaction.once:
                turn.count(t.REACTIONS_USED, trigger.mind, reaction.id)
            return reaction
    return None


def _within_earshot(turn: Turn, npc: str) -> bool:
    return npc in scope.present(turn.state, turn.state.here)


def _may_pipe_up(turn: Turn, npc: str) -> bool:
    state = turn.state
    voices = sum(answer.act == "remark" and mind in turn.world.npcs for mind, answer in turn.answers.items())
    audible = scope.noise(state) != "deafening" and not state.get(t.UNNOTICED)
    return audible and voices < _MAX_VOICES and npc in scope.company(state)


def _stock_line(turn: Turn, mind: str, act: t.Act) -> str:
    if npc := turn.world.npcs.get(mind):
        # Someone with reactions of their own has a voice that a stock line would spoil.
        fitting = npc.speaks and not npc.reactions and act.type != "talk"
        return turn.vary(*_NPC_LINES.get(act.type, _NPC_LINES[""])) if fitting else ""
    if _role(turn, mind) == "owner":
        return turn.vary(*_OMENS[act.type]) if act.type in _OMENS else ""
    return ""


def _owner_learns(turn: Turn, trigger: Trigger) -> None:
    """An Owner that can reach its dependants tells them of each deed that someone saw."""
    tells = any(tool.tool == "OWNER_memorize_dependables" for tool in turn.world.minds[trigger.mind].tools)
    for key in (act.deed for act in trigger.acts if act.deed):
        deeds.hear(turn, trigger.mind, key, "")
        for npc in turn.world.dependants.get(trigger.mind, ()) if tells else ():
            deeds.hear(turn, npc, key, trigger.mind)


def _role(turn: Turn, mind: str) -> Role:
    definition = turn.world.definition
    if mind in definition.npcs:
        return "npc"
    return "owner" if mind in definition.owners else "questmaker" if mind in definition.questmakers else "quest_owner"


def _goal(turn: Turn, mind: str) -> str:
    for id, _ in recall.quests_in_play(turn.state):
        if turn.world.quests[id].questmaker == mind:
            for _, objective, done in recall.objectives(turn.state, id):
                if not done:
                    return turn.text(objective.text)
    return ""


def _memories(turn: Turn, trigger: Trigger, heard: str) -> tuple[str, ...]:
    """The weightiest, favouring those that bear on what was just said. What is in the batch isn't said twice."""
    state, mind = turn.state, trigger.mind
    player, topical = names.name(state, "player"), set(stems(heard))
    in_batch = {act.deed for act in trigger.acts} | {f"{player} {act.text}." for act in trigger.acts}
    memories = [memory for memory in state.get(t.MEMORIES, mind) if memory.text not in in_batch]
    for report in state.get(t.REPORTS, mind):
        if report.deed not in in_batch and (deed := state.get(t.DEEDS, report.deed)):
            how = "I heard that" if report.source else "I saw that"
            memories.append(t.Memory(f"{how} {player} {deed.text}.", abs(deed.weight) + 1, deed.order))
    memories.sort(key=lambda each: (each.weight + 3 * len(topical.intersection(stems(each.text))), each.tick))
    return tuple(memory.text for memory in reversed(memories[-MEMORIES_IN_A_CUE:]))
