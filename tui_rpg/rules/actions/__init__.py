"""The built-in verbs. Importing a module registers its verbs, and the order here is their order in `help`."""

# ruff: noqa: I001
from tui_rpg.rules.actions import looking as looking
from tui_rpg.rules.actions import going as going
from tui_rpg.rules.actions import carrying as carrying
from tui_rpg.rules.actions import opening as opening
from tui_rpg.rules.actions import using as using
from tui_rpg.rules.actions import talking as talking
from tui_rpg.rules.actions import ordering as ordering
from tui_rpg.rules.actions import persuading as persuading
from tui_rpg.rules.actions import trading as trading
from tui_rpg.rules.actions import fighting as fighting
from tui_rpg.rules.actions import hiding as hiding
from tui_rpg.rules.actions import waiting as waiting
from tui_rpg.rules.actions import improving as improving
from tui_rpg.rules.actions import devices as devices
from tui_rpg.rules.actions import riding as riding
from tui_rpg.rules.actions import recalling as recalling
from tui_rpg.rules.actions import tinkering as tinkering
from tui_rpg.rules.actions import gestures as gestures
from tui_rpg.rules.actions import pastimes as pastimes
