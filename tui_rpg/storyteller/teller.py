"""The storyteller: cues in, checked words out.

It keeps no history and draws no random numbers. The same cue and the same answers give the same prompts and the
same result, so a turn can be told before it is entered, and thrown away.
"""

from collections.abc import Callable, Sequence
from threading import Event

from tui_rpg.llm.backend import Backend
from tui_rpg.perception.cues import NarrationCue, ReactionCue, RecapCue
from tui_rpg.settings import Settings
from tui_rpg.storyteller import choosing, minds, recap
from tui_rpg.storyteller.calling import Caller
from tui_rpg.storyteller.details import Length
from tui_rpg.storyteller.narrator import Narrator
from tui_rpg.storyteller.profiles import ModelProfile, profile_for
from tui_rpg.storyteller.records import Call, Narration, Response
from tui_rpg.storyteller.roles import PREFIXES
from tui_rpg.storyteller.truth import lexicon, tagging


class Storyteller:
    """Its methods raise ModelError as the backend does."""

    def __init__(self, backend: Backend, voice: str, settings: Settings | None = None) -> None:
        self._backend, self._settings = backend, settings or Settings()
        self._narrator = Narrator(voice)
        self._pulls: choosing.Pulls = {}

    @property
    def profile(self) -> ModelProfile:
        return profile_for(self._backend, self._settings)

    def warm(self, cancel: Event) -> None:
        """Loads the lexicon and the tagger, and readies each role's prefix, the narrator's first."""
        lexicon.load()
        tagging.load()
        jobs = self.profile.jobs
        requests = [self._narrator.request(self.profile.guided)] if "narration" in jobs else []
        requests += map(minds.request, PREFIXES if jobs & {"reaction", "speech", "asides"} else ())
        requests += [choosing.request(self.profile.guided)] if "choices" in jobs else []
        self._backend.warm(requests, cancel)

    def narrate(
        self,
        cue: NarrationCue,
        length: Length,
        recent: Sequence[str],
        cancel: Event,
        on_sentence: Callable[[str], None] | None = None,
    ) -> Narration:
        """`recent` is the model's last few sentences, oldest first. Makes no call when there is nothing to add."""
        return self._narrator.narrate(
            Caller(self._backend, self.profile, cancel, "narrator"), cue, length, recent, on_sentence
        )

    def recall(self, cue: RecapCue, cancel: Event) -> tuple[str, tuple[Call, ...]]:
        """The older news for the story so far."""
        return recap.chosen(Caller(self._backend, self.profile, cancel, "narrator"), cue)

    def react(self, cue: ReactionCue, cancel: Event, on_speech: Callable[[str], None] | None = None) -> Response:
        """`on_speech` gets the checked speech before any tool is chosen."""
        return minds.react(Caller(self._backend, self.profile, cancel, cue.id), cue, self._pulls, on_speech)
