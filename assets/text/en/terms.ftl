## Counters, traits and offers in play

goal-counter = Get the most { $name }
objective-counter = End with the most { $name }.
progress-counter = { $name }: { $score }
counter-about = { $name }: at most { $most }. { $about }
terms-amount = { $name } ×{ $amount }
terms-resource = { $amount } { $name }
terms-needs = Needs { $what }.
terms-takes = Takes { $what }.
terms-gives = Gives { $what }.
terms-offer = If chosen: { $terms }
choice-lacks = Not enough: { $name }
pencil-lacks = That needs { $what }.
pencil-shut = The line stops before { $star }. The way there needs { $what }.
stops-at-gate = Stops at a gate
log-offer = { $name } at { $star }. { $terms }
log-on-the-way = The way to { $star }: { $terms }
does-offer = Take or skip offer 1, 2, 3
legend-offer = A chip with an orange edge is an offer. Click it to take or skip it.
legend-needs = ≥ marks what is needed to pass, and is kept. A red chip is shut for now.
legend-one-way = This link runs only the way of its arrows.

## Presets

rules-in-force = Rules
own-rules = The map's own
rules-after-saving = Save your edits to choose other rules.
rules-classic = Classic
rules-classic-about = Travel costs energy, health and grass.
rules-lifespan = Lifespan
rules-lifespan-about = Travel costs only years, and he dies of old age.
rules-course = Course
rules-course-about = The university assignment's donkey. He eats and researches unasked, and dies of old age.
try-course = Play by the course's rules
try-course-about = This map looks written for the university assignment. Under its own rules, its meals or his age never matter.
life-left = Life left
meal-at-best = Meal, in the best health
pencil-unasked = Under these rules he eats and researches unasked.
energy-about-unasked = { $travel } Research uses energy. He eats on arriving below the mark, at { $eat }. At 0 he dies.
health-about-unasked = { $travel } The better it is, the more energy a kilo of grass gives. At 0 he dies.
grass-about-unasked = Kilos for his meals. { $travel }
