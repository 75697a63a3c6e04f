# Moments that the rules choose, each of which needs a written line.
# slots: what the line may hold in braces. {subject} is a noun phrase with its article, singular or plural.
unclear_question:
  means: The player asked something that could not be made out, so the line must fit almost any question and neither affirm nor deny anything.
  slots: []
unclear_statement:
  means: The player said something that could not be made out, so the line must fit almost any remark, glad or grim, without agreeing that it is true.
  slots: []
unclear_request:
  means: The player asked for something that could not be made out, so the line must fit almost any request and neither grant nor promise it.
  slots: []
repeated:
  means: The player has said the same thing again, and the character notices without giving a new answer.
  slots: []
nothing_more:
  means: The player asks the character to go on, and the character has no more to say on the matter.
  slots: []
own_name:
  means: The character gives their own name, {speaker}, on being asked who they are.
  slots: [speaker]
name_learned:
  means: The player has just given their name, {name}, for the first time, and the character takes it in.
  slots: [name]
name_recalled:
  means: The player asks what their own name is, and the character remembers that it is {name}.
  slots: [name]
name_unknown:
  means: The player asks what their own name is, and has never told this character.
  slots: []
name_changed:
  means: The player now gives their name as {name}, and the character notices that it was {old} before.
  slots: [name, old]
greeting_by_name:
  means: The character greets the player, whom they already know as {name}.
  slots: [name]
told_recalled:
  means: Asked what the player told them, the character repeats {words}, the player's earlier words already in quotation marks, without vouching for them.
  slots: [words]
nothing_told:
  means: Asked what the player told or promised them, the character has been told nothing of the sort.
  slots: []
promise_recalled:
  means: The character recalls the player's promise, {words}, already in quotation marks, without saying whether it has been kept.
  slots: [words]
slight_recalled:
  means: The character has not forgotten the player's insult or threat, {words}, already in quotation marks.
  slots: [words]
news_heard:
  means: The player tells a true piece of news, good or bad, and the character takes it in without revealing whether they knew it.
  slots: []
about_known_person:
  means: Asked about {subject}, a person who certainly exists, the character has nothing to tell and does not deny knowing them.
  slots: [subject]
about_known_thing:
  means: Asked about {subject}, a thing or things that certainly exist, the character has nothing to tell and does not deny knowing of them.
  slots: [subject]
about_known_place:
  means: Asked about {subject}, a place that certainly exists, the character has nothing to tell and does not deny knowing it.
  slots: [subject]
where_here:
  means: Asked where to find {subject}, which may be a person, a thing or several, the character points out what is right here in plain sight.
  slots: [subject]
where_way:
  means: Asked where to find {subject}, the character says to go {way}, a direction such as "north" or "up" that is only the first step from here.
  slots: [subject, way]
where_last:
  means: Asked where to find {subject}, a person, the character suggests trying {way}, a place, and promises nothing.
  slots: [subject, way]
where_unsure:
  means: Asked where to find {subject}, which certainly exists, the character cannot say where.
  slots: [subject]
price_quoted:
  means: The character says that the price of {subject} is {price}, an amount with its currency, and nothing is sold yet.
  slots: [subject, price]
wares_listed:
  means: Asked what they sell, the character names {wares}, a ready-made list of one or more things.
  slots: [wares]
nothing_for_sale:
  means: Asked about wares or prices, the character has nothing to sell.
  slots: []
thing_shown:
  means: The player shows {subject} to the character, who looks without taking anything or saying whether they recognise it.
  slots: [subject]
lie_admitted:
  means: Caught in a lie, the character admits to having lied, without saying in this line what the truth is.
  slots: []
lie_dropped:
  means: Asked again about what they were caught lying about, the character does not repeat the lie and adds no new fact.
  slots: []
bluff_won:
  means: The character believes the player's claim of authority, rank, permission or emergency, and yields in manner only, granting nothing specific.
  slots: []
bluff_lost:
  means: The character does not believe the player's claim of authority, rank, permission or emergency.
  slots: []
bluff_exposed:
  means: The character has since found out that the player's claim, {words}, already in quotation marks, was false.
  slots: [words]
threaten_won:
  means: The character is cowed by a threat of violence, exposure or the law, and yields in manner only, granting nothing specific.
  slots: []
threaten_lost:
  means: The character stands firm against a threat of violence, exposure or the law.
  slots: []
flatter_won:
  means: The character warms to praise of their nature, looks or work, and grants nothing specific.
  slots: []
flatter_lost:
  means: The character is unmoved by praise of their nature, looks or work, and takes it for flattery.
  slots: []
plead_won:
  means: The character is moved by the player's pleading, and softens in manner only, granting nothing specific.
  slots: []
plead_lost:
  means: The character hears the player's pleading and is not swayed.
  slots: []
bribe_won:
  means: The character accepts the player's money and grows obliging in manner only, naming no sum and granting nothing specific.
  slots: []
bribe_lost:
  means: The character turns down the player's bribe.
  slots: []
bribe_empty:
  means: The player offers a bribe, and the character sees that they have not got the money.
  slots: []
haggle_won:
  means: The character lowers the price of {subject} to {price}, an amount with its currency, and nothing is sold yet.
  slots: [subject, price]
haggle_lost:
  means: The character refuses to lower the price, and names no sum.
  slots: []
accuse_won:
  means: The character is rattled by the player's accusation but admits nothing, as they may be innocent.
  slots: []
accuse_lost:
  means: The character is unshaken by the player's accusation, in words that fit the guilty and the innocent alike.
  slots: []
apologise_won:
  means: The character accepts the player's apology for a real offence, without naming it or granting anything specific.
  slots: []
apologise_lost:
  means: The character is not ready to forgive a real offence, and does not name it.
  slots: []
apologise_needless:
  means: The player apologises, and the character has nothing to forgive.
  slots: []
promise_won:
  means: The character takes the player at their word, without naming what was promised or granting anything specific.
  slots: []
promise_lost:
  means: The character doubts the player's promise and will wait to see it kept.
  slots: []
tried_already:
  means: The player tries the same ploy again, whichever it was, and the character says that trying twice changes nothing.
  slots: []
order_accepted:
  means: The character agrees to do what the player has just told them to, without naming the task or its outcome.
  slots: []
order_refused:
  means: The character declines to do what the player has just told them to, without naming the task.
  slots: []
order_too_risky:
  means: The character will not do what the player has just told them to because it is too dangerous, and names neither the task nor the danger.
  slots: []
topic_refused:
  means: The character could answer the question, but does not like the player well enough, and says that they won't.
  slots: []
bribe_small:
  means: The character is open to a bribe, and finds this one too small.
  slots: []
aside:
  means: Asked what is the matter, the character leads up to what they know about {subject}.
  slots: [subject]
steer:
  means: Having had no answer twice running, the character adds that they could be asked about {subject}.
  slots: [subject]
briefly_unsure:
  means: In two to six words, the character can't or won't answer a question of any form. A view of theirs follows.
  slots: []
briefly_declines:
  means: In two to six words, the character turns down a request or an order of any sort. A view of theirs follows.
  slots: []
thing_given:
  means: The character has just been handed something, which may be anything at all, and keeps it.
  slots: []
