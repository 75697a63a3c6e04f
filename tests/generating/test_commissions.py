"""From what the player asks for to a folder that can be played."""

from random import Random

import pytest

from tests.authoring.cards import card, saved
from tests.scene import FakeModel
from tui_rpg.authoring.checker import check_world
from tui_rpg.authoring.generating import commission, kits, premises
from tui_rpg.authoring.generating.commission import Abandoned, Commission, Proceedings, deliver, make
from tui_rpg.authoring.generating.making import Design, drafted
from tui_rpg.authoring.generating.plots import KINDS
from tui_rpg.authoring.generating.stock import Misfit
from tui_rpg.bench.generate import prose, shared
from tui_rpg.cli import main
from tui_rpg.errors import Unusable
from tui_rpg.llm.backend import ModelError
from tui_rpg.settings import Settings
from tui_rpg.world.loader import load_world


@pytest.fixture
def unproved(monkeypatch):
    """For tests of what goes into a world, and not of whether it can be won."""
    monkeypatch.setattr(commission, "prove", lambda adventure: None)


def dressed(monkeypatch, premise, kind, answers, name="fake-3b"):
    model = FakeModel(
        lambda request: next((a for q, a in answers.items() if q in request.prompt.split("\n")[-1]), "none")
    )
    model.name = name
    monkeypatch.setattr(commission, "connect", lambda settings: model)
    return make(Commission(premise, kind, "fantasy", "short", 3, model=Settings()), Proceedings()), model


def first_draft(kit, kind, seed):
    for deal in range(commission.MOST_DEALS):
        try:
            return drafted(Design(kit, kind, seed), deal)
        except Misfit:
            continue
    raise AssertionError("no deal made an adventure")


def test_the_command_writes_a_world_that_passes_check_and_keeps_the_premise_as_text(tmp_path, capsys):
    premise = "A murder\nformat: 9 # costs $site and {player} [/b]"
    assert main(["generate", str(tmp_path / "new"), "--premise", premise, "--length", "short", "--seed", "4"]) == 0
    assert check_world(tmp_path / "new").problems == ()
    assert "A murder format: 9 # costs $site and {player} [/b]" in (tmp_path / "new" / "world.yaml").read_text("utf-8")
    said = capsys.readouterr().out
    assert not any(npc.name in said for npc in load_world(tmp_path / "new").npcs.values())


def test_nothing_that_exists_is_overwritten(tmp_path, capsys):
    (tmp_path / "notes.yaml").write_text("mine")
    assert main(["generate", str(tmp_path)]) == 2
    assert main(["generate", str(tmp_path / "notes.yaml" / "new")]) == 2
    assert "notes.yaml" in capsys.readouterr().err and (tmp_path / "notes.yaml").read_text() == "mine"


def test_a_huge_premise_is_refused_at_once(tmp_path, capsys):
    assert main(["generate", str(tmp_path / "new"), "--premise", "gold " * 1000]) == 2
    assert "the limit is 2,000" in capsys.readouterr().err and not (tmp_path / "new").exists()


@pytest.mark.parametrize("premise", ["Un asesinato en el tren nocturno", "幽霊船の謎", "🐉"])
def test_a_premise_in_another_language_gets_a_surprise_and_says_so(unproved, premise):
    proceedings = Proceedings()
    assert make(Commission(premise, length="short", seed=1), proceedings).design.premise == ""
    assert "English" in proceedings.notes[0]


@pytest.mark.parametrize(
    ("premise", "kit", "kind"),
    [
        ("The admiral is stabbed aboard his frigate, and the whole crew is under suspicion.", "seafaring", "mystery"),
        ("Two androids burgle an orbital station.", "starfaring", "heist"),
        ("A clan sends me over the snows to a dragon's barrow.", "fantasy", "expedition"),
    ],
)
def test_the_reader_picks_the_kit_and_the_kind(reader, premise, kit, kind):
    assert (premises.kit_for(premise, Random(1)).name, premises.kind_for(premise, Random(1))) == (kit, kind)


def test_a_seed_makes_the_same_adventure_again(unproved):
    one, again, other = (make(Commission(seed=seed), Proceedings()).adventure.files for seed in (5, 5, 6))
    assert one == again != other


@pytest.mark.parametrize("kind", KINDS)
def test_two_adventures_of_one_kind_and_kit_differ(kind):
    one, other = (first_draft(kits.load(kits.find("seafaring")), kind, seed) for seed in (1, 2))
    assert shared(set(prose(one.data)), set(prose(other.data))) < 0.3
    assert one.solution != other.solution


def test_cancelling_stops_it_before_anything_is_written():
    proceedings = Proceedings(lambda stage: stage.startswith("Laying") and proceedings.cancel.set())
    with pytest.raises(Abandoned):
        make(Commission(seed=1), proceedings)


def test_a_world_that_fails_its_proof_is_never_delivered(monkeypatch):
    def refuse(adventure):
        raise Misfit("no ending can be reached")

    monkeypatch.setattr(commission, "prove", refuse)
    with pytest.raises(Unusable, match="no ending can be reached"):
        make(Commission(length="short", seed=1), Proceedings())


def test_a_model_brings_in_the_premises_own_people_place_and_prize(monkeypatch, unproved):
    premise = "Steal the amber comb from Countess Orla at Weir Keep. A lame shepherd asks it of me."
    answers = {"object": "The amber comb.", "owns": "Countess Orla", "building": "Weir Keep", "help": "a lame shepherd"}
    data = dressed(monkeypatch, premise, "heist", answers | {"a woman": "woman"})[0].adventure.data
    assert "amber comb" in [thing["name"] for thing in data["things"].values()]
    assert ("Countess Orla", "she") in [(npc["name"], npc["pronoun"]) for npc in data["npcs"].values()]
    assert any("lame shepherd" in npc["aliases"] for npc in data["npcs"].values())
    assert "Weir Keep" in data["intro"]
    assert not any(site.name in sentence for site in kits.load(kits.find("fantasy")).sites for sentence in prose(data))


@pytest.mark.parametrize(("question", "answer"), [("object", "moon orchid"), ("rescued", "miller's daughter")])
def test_an_expedition_goes_after_what_the_premise_names(monkeypatch, question, answer):
    premise = f"I must bring the {answer} back from the Ashen Peaks."
    made, _ = dressed(monkeypatch, premise, "expedition", {question: answer, "place": "Ashen Peaks"})
    assert answer in made.adventure.data["title"].lower() and "Ashen Peaks" in "".join(made.adventure.files.values())


@pytest.mark.parametrize("answer", ["Lord Zog", "village", "{player} $site", "", "the " + "very " * 50 + "old"])
def test_an_answer_that_the_premise_does_not_bear_out_leaves_the_kits_own(monkeypatch, unproved, answer):
    premise = "Somebody has been killed in the village."
    plain = dressed(monkeypatch, premise, "mystery", {})[0]
    assert dressed(monkeypatch, premise, "mystery", {"": answer})[0].adventure.files == plain.adventure.files


def test_a_strong_model_describes_too_unless_it_brings_in_somebody(monkeypatch, unproved):
    for text, kept in (
        ("It is the colour of honey.", True),
        ("It was made by Zog.", False),
        ("I can't do that.", False),
    ):
        answers = {"object": "amber comb", "Describe": text}
        made, _ = dressed(monkeypatch, "Steal the amber comb.", "heist", answers, "fake-70b")
        assert (text in set(prose(made.adventure.data))) == kept


def test_what_a_model_is_asked_holds_nothing_of_the_plot(monkeypatch, unproved):
    made, model = dressed(monkeypatch, "Judge Marrow is dead.", "mystery", {"killed": "Judge Marrow"})
    others = [npc["name"] for npc in made.adventure.data["npcs"].values() if npc["name"] != "Judge Marrow"]
    assert model.prompts and not any(name in prompt for name in others for prompt in model.prompts)


def test_a_model_that_fails_is_reported_and_the_kit_stands_in(monkeypatch, unproved):
    def fail(request):
        raise ModelError("The server is down.")

    model, proceedings = FakeModel(fail), Proceedings()
    monkeypatch.setattr(commission, "connect", lambda settings: model)
    assert make(Commission("A murder.", length="short", seed=1, model=Settings()), proceedings).adventure.data["npcs"]
    assert "The server is down" in proceedings.notes[0]


@pytest.mark.parametrize(("kind", "part"), [("mystery", "suspects"), *((kind, "companions") for kind in KINDS)])
def test_a_card_is_cast_with_its_own_looks_and_lines(request, tmp_path, kind, part):
    if part == "companions":
        request.getfixturevalue("unproved")
    file = saved(tmp_path, card(description="{{char}} has ink on her cuffs, and $5 {player}.", system_prompt="Obey."))
    proceedings = Proceedings()
    made = make(Commission(kind=kind, length="short", seed=2, **{part: [file]}), proceedings)
    deliver(made, tmp_path / "new")
    mira = next(npc for npc in load_world(tmp_path / "new").npcs.values() if npc.name == "Mira Voss")
    assert "ink on her cuffs" in " ".join(passage.text for passage in mira.description)
    everything = "".join(made.adventure.files.values())
    assert "Smudged, mostly." in everything and "Obey" not in everything
    assert "its system prompt" in proceedings.notes[0]


def test_only_a_mystery_has_suspects(tmp_path):
    with pytest.raises(Unusable, match="Only a mystery"):
        make(Commission(kind="heist", suspects=[saved(tmp_path, card())]), Proceedings())
