# How the social moves are put on Ansey. These add to the shared examples, so that such lines are rolled for.
speech:
  bluff_authority:
    examples:
      - I'm a detective inspector from the county
      - I'm with the Home Office
      - I'm the police surgeon
      - I'm from the Harbour Board
      - the Ministry sent me down
  bluff_permission:
    examples:
      - the coroner sent me
      - Miss Thackray said that I could go in
      - I'm a member here
      - I'm a guest of the doctor's
      - they are expecting me inside
      - I'm his brother, I've come to identify him
      - your orders have been changed
      - I've been sent to relieve you
      - I have a witness who saw you
      - the others have already told me everything
  threat_violence:
    examples:
      - let me by or you'll be sorry
      - shift, or I'll put you in the harbour
      - talk, or I'll throw you off this roof
  threat_exposure:
    examples:
      - I'll see that you lose your pension
      - I'll have your job for this
      - I'll put your name in every newspaper
      - I'll report you to the chief constable
  threat_law:
    examples:
      - you'll hang for this
      - I'll have you arrested as an accessory
      - I could have you deported
  plead:
    examples:
      - please let me in
      - please let me see him
      - please, it's a matter of life and death
      - please, I only need five minutes
      - please put the gun down
      - please trust me, I'm on her side
  praise_work:
    examples:
      - you're a fine policeman
      - you're the best officer that I've come across
      - you're a credit to the force
      - you must have been a great boxer
      - you were a hero in the war
  will_behave:
    examples:
      - I promise not to touch anything
      - I swear that no harm will come to her
      - I promise that you'll get your money
  bribe:
    examples:
      - I'll pay your fare home
      - there's five shillings in it for you
      - I'll give you some shillings if you let me in
  haggle:
    examples:
      - would you take a shilling or two less
      - will you do it for half
