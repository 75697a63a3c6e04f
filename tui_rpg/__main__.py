import sys

from tui_rpg.cli import main

sys.exit(main())
