"""The subcommands of `tui-rpg`, one to a module."""
