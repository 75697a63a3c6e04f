"""Makes docs/screenshot.svg by playing the opening of a bundled walkthrough in the real app.

python scripts/screenshot.py [--model NAME|FILE|none] [--lines N]
"""

import argparse
import asyncio
import re
import tempfile
from contextlib import closing
from pathlib import Path

from tui_rpg.bench.app import main_steps, started
from tui_rpg.bench.terminal import apart
from tui_rpg.llm import catalogue
from tui_rpg.settings import Settings
from tui_rpg.ui.app import GameApp
from tui_rpg.ui.context import Flags
from tui_rpg.ui.game.screen import GameScreen
from tui_rpg.world.loader import load_world

SIZE = (124, 40)
ON_SCREEN = 4
"""The lines before these scroll out of sight, so they are played without the model."""


async def capture(options: argparse.Namespace, save: Path) -> str:
    world = load_world(options.world)
    lines = [step.line for step in main_steps(world, options.lines)]
    session = started(world, save)
    for line in lines[:-ON_SCREEN]:
        session.submit(line)
    app = GameApp(Settings(model=options.model), Flags(), session)
    with closing(app.context):
        async with app.run_test(size=SIZE) as pilot:
            screen = app.screen
            assert isinstance(screen, GameScreen)
            for line in ("", *lines[-ON_SCREEN:]):
                if line:
                    screen.action_play(line)
                while screen.waiting or screen.knowledge is None:
                    await pilot.pause(0.1)
                await asyncio.to_thread(session.wait)
                await pilot.pause(0.5)
            screen.story.expects_more = False
            screen.story.show_latest()
            await pilot.pause(0.5)
            return app.export_screenshot(simplify=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--world", default="mushroom_hunt")
    parser.add_argument("--model", default="smollm2-1.7b", metavar="NAME|FILE|none")
    parser.add_argument("--lines", type=int, default=25, metavar="N", help="of the main walkthrough")
    parser.add_argument("--output", type=Path, default=Path(__file__).parent.parent / "docs" / "screenshot.svg")
    options = parser.parse_args()
    if options.model != "none" and not catalogue.locate(options.model).is_file():
        parser.error(f"{options.model} is not installed; pull it, or pass --model none")
    with apart(), tempfile.TemporaryDirectory() as folder:
        svg = asyncio.run(capture(options, Path(folder) / "game.db"))
    # An image in a README may not fetch fonts, so it names those that readers are likely to have.
    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code,", "Fira Code, DejaVu Sans Mono, Menlo, Consolas,")
    options.output.write_text(svg, "utf-8")
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
