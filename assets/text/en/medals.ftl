medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold

unfinished-died = The donkey did not survive: { $cause }.
unfinished-not-at-destination = The journey must end at the destination.
