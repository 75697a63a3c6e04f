# How the social moves are put in Much Dripping. These add to the shared examples, so that such lines are rolled for.
speech:
  bluff_authority:
    examples:
      - I'm the county inspector of gates
      - I'm here to audit the records
      - by order of the council, you must move
      - I'm from the council
  bluff_permission:
    examples:
      - the Reeve sent me
      - the Reeve says that I may
      - I have a pass, I just left it at home
      - I've come to collect an order, it's paid for
  threat_violence:
    examples:
      - let me by or you'll be sorry
      - move, or I'll thump you
  threat_exposure:
    examples:
      - own up, or I'll tell the Reeve
      - I'll tell the whole town what you did
  plead:
    examples:
      - please let me out
      - please, everybody needs you
      - please, I've nowhere else to spend the winter
      - please, I haven't eaten for days
  praise_person:
    examples:
      - you're the best troll in the world
      - you're no burden, everybody loves you
  praise_work:
    examples:
      - what beautiful handwriting you have
      - you're a credit to the Watch
      - nobody bakes like you
  will_behave:
    examples:
      - I promise to be a good neighbour
      - I promise I'll be back before dark
  bribe:
    examples:
      - I'll give you a penny or two if you let me by
  haggle:
    examples:
      - would you take threepence
      - will you do it for a penny less
