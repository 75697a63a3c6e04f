"""Steps that only lead up to an act."""

from tui_rpg.rules.grammar import Grammar

PRELUDE = Grammar(
    "prelude",
    (
        "go|walk|head|move|step|run|stroll|wander|come|hurry|rush|amble|saunter|stride|sneak|creep|tiptoe|sidle|get "
        "over|up|across|back|closer|close? to|toward|near TARGET",
        "go|walk|head|move|step|run|stroll|wander|come|hurry over|up|forward|closer|across|back_a_step",
        "approach|face|near TARGET",
        "turn|lean|bend|kneel|crouch|stoop|squat|reach down|over|out|in|up|forward|closer|around|across? "
        "to|toward|by|beside|near|over|at|before|into|in|inside|under|across|next_to|in_front_of TARGET",
        "lean|bend|kneel|crouch|stoop|squat|reach down|over|out|in|inside|up|forward|closer|across?",
        "reach|stretch|put|hold out? my hand|arm out?",
        "turn around|round",
        "turn|twist|try|grab|grasp|take the handle|knob|doorknob|latch",
        "tear|break|cut|rip|slice off TARGET",
        "take|draw a deep? breath",
        "steel|brace|steady|ready myself",
        "leave TARGET to_it|be|in_peace",
        "take_off|remove|doff my hat|cap|gloves",
        "clear my throat",
        "roll up my sleeves",
        "pause|hesitate|stop",
        "stand|stay|keep|hold still|quiet",
        "hold my breath",
    ),
)
"""A clause that only sets the scene for the next: `walk over to the table and ...`. It is passed over."""
