# How people are told what to do. `forms` are exact, and written as a verb's are. `examples` are matched by meaning.
# `phrase` is how the order is put back to the player: alone, and after a bar with its object.
# Orders that are ordinary verbs (open the door, go north) need nothing here.
fetch:
  phrase: fetch|fetch {target}
  forms:
    - fetch|retrieve me|us? TARGETS for_me|for_us?
    - fetch|bring|carry|get|grab|find|pass|hand|give me|us back|over? TARGETS
    - fetch|bring|carry|get|give|hand|pass TARGETS back|here|over|back_here|over_here|to_me|back_to_me|over_to_me|to_us
    - get|grab|find|collect|pick_up TARGETS for_me|for_us
    - bring|bring_back|find|look_for|go_for TARGETS
follow:
  phrase: follow you
  forms:
    - follow|accompany|join|rejoin me|us again?
    - follow|heel
    - come along? with me|us
    - come|tag along
    - come here|on|to_me|over_here?
    - stay|stick|keep|walk|travel close? with|to|behind|near|by me|us
    - stay|keep close|up
    - keep|start|resume following me?
    - do_not stop following me?
    - do_not leave me
    - let us go
  examples:
    - you're with me
    - you're coming with me
    - I'd like you to come along
    - will you walk with me?
    - care to join me?
    - fall in behind me
    - we're leaving, come on
    - keep me company on the way
    - I could use your company
    - this way, after me
    - let's go together
    - let's get moving
    - stick by my side
    - I want you at my side
    - would you like to come too?
    - on your feet, we're off
wait:
  phrase: wait|wait at {target}
  forms:
    - wait|stay|remain|stop|stand right? here|there|put|still|behind|where_you_are for_me|for_now|a_moment|a_minute|a_while?
    - wait|stay|remain|halt for_me? here|there?
    - wait|stay|remain for_me? in|at|by|near|beside PLACE
    - stop|quit|cease following|trailing|tailing me|us? around|about?
    - do_not follow|accompany me|us? any_more|anymore?
    - do_not come with me|us
    - do_not move|go_anywhere|wander_off
    - hold your? position
  examples:
    - hang back for a bit
    - hang around here until I return
    - stay here till I get back
    - wait here until I come back
    - you don't have to follow me any more
    - no need to come along
    - there's no need to follow me
    - I'll go on alone from here
    - I'll go ahead on my own
    - sit tight
    - don't budge from this spot
    - you had better stay behind
    - stop trailing after me
    - enough following me about
    - take a rest here, I won't be long
    - stand down
guard:
  phrase: keep watch|guard {target}
  forms:
    - keep|stand|mount watch|guard|a_lookout|lookout|a_look_out|an_eye_out|sentry here|there?
    - keep|stand|mount watch|guard|a_lookout|lookout in|at|on|over|by|outside PLACE
    - guard|watch|protect|defend|mind|watch_over|look_after|keep_an_eye_on|hold_the_fort_in PLACE
    - guard here|there|this_room|this_place?
  examples:
    - be my lookout
    - you're on watch
    - take the first watch
    - keep your eyes peeled while I'm gone
    - let me know if anyone comes
    - tell me if anybody comes by
    - shout if you see someone coming
    - hold the fort
    - watch this place for me
    - stay here and look out for trouble
defend:
  phrase: guard you
  forms:
    - guard|protect|defend|cover|shield me|us
    - watch|cover|guard my back
    - back me up
  examples:
    - be my bodyguard
    - keep me safe
    - fight at my side
    - don't let anything hurt me
    - I need you to have my back
dismiss:
  phrase: go home
  forms:
    - go|run|head back? home
    - dismissed
    - are dismissed|free_to_go
    - run along
  examples:
    - you can go home now
    - I don't need you any more
    - that will be all, you may go
    - go back to what you were doing
    - off you go, back to your own business
    - this is where we part ways
return:
  phrase: come back
  forms:
    - come|hurry|report|get straight|right? back here|to_me?
    - return here|to_me?
# Talk that sounds like an order, and is none.
talk:
  examples:
    - wait, what did you say?
    - hold on, that can't be right
    - wait a minute, I don't understand
    - come on, tell me the truth
    - come off it
    - do you follow me?
    - I don't follow you
    - are you following me?
    - why are you following me?
    - is someone following me?
    - who came with you?
    - how long have you been waiting here?
    - where are you staying?
    - can I stay here?
    - can I come with you?
    - I'll follow you
    - I'll wait here
    - I'll keep watch
    - I'll protect you
    - who keeps watch here?
    - watch your tongue
    - stop lying to me
    - stay calm
    - don't worry
    - go on
    - leave me alone
    - goodbye for now
    - I have to go now
    - thank you for coming with me
    - where is your home?
    - help me
    - I need your help
    - are you all right?
