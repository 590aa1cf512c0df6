## The sums that the game does for the player

hungry-in = hungry in { $health }
hungry-beyond = hungry in { $distance } ly
within-reach = { $more } more within reach
choice-eat = Eat at { $star }
choice-research = Research { $star }
choice-not-hungry = He is not hungry yet
choice-fatal = It would kill him
tip-harm = { $goal } Travel alone will not make him hungry in time. Research that harms his health brings a meal sooner.
tip-bargains = { $goal } The longer a chip's bar, the more it gives for its price. Click a lit chip to skip it.
tip-cut-off = The flag is out of his reach from here. Click an earlier stop, and try another way.
legend-next = What he would have left on reaching that star next. A fork means that he would be hungry.
legend-struck = On a meal, a struck fork: he is not hungry. Any other struck icon: he has too little of that.
legend-bargain = The longer a chip's bar, the more it gives for its price.

## The report

report-review = Review
report-details = Details
report-gif = GIF
