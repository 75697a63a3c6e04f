"""What happens: actions, dice, significance, tools and quests. Pure functions of the state."""
