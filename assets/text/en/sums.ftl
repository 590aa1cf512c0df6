## The sums that the game does for the player

hungry-in = hungry after losing { $health }
hungry-at-once = hungry after any harm
hungry-beyond = hungry in { $distance } ly
within-reach = { $more } more within reach
choice-eat = Eat at { $star }
choice-research = Research { $star }
choice-not-hungry = Not hungry yet
choice-fatal = It would be fatal
tip-harm = { $goal } Travel alone will not make him hungry in time. Research that harms his health brings a meal sooner.
tip-bargains = { $goal } The longer a chip's bar, the more it gives for its price. Click a lit chip to skip it.
tip-cut-off = The flag is out of his reach from here. Click an earlier stop, and try another way.
tip-try-chips = The flag is out of his reach with what he has. Try clicking the unlit chips on the line, or an earlier stop.
tip-offers = { $goal } Click a chip on the line to take its offer, or to skip it.
tip-meal-shut = He eats before he researches, and arrived with { $arrived } health, so this meal is shut. He is hungry for the next.
tip-starves = Travel uses grass too. With no grass, and energy under { $energy }, he starves. Click an earlier stop, or skip a chip.
short-by = { $amount } short
cause-short = { $cause } ({ $short })
cause-starves = no grass, and energy under { $energy }
chip-fatal = If taken: { $fate }
chip-shuts-meal = It would leave too much health for the meal at { $star }. { $fate }
legend-next = What would be left on reaching that star next. A fork means an appetite.
legend-struck = On a meal, a struck fork: not hungry. Any other struck icon: too little of that.
legend-bargain = The longer a chip's bar, the more it gives for its price.

## The report

report-review = Review
report-details = Details
report-gif = GIF
