## Gauges

energy = Energy
health = Health
grass = Grass
age = Age
travel-costs = Each light year takes { $rate }.
travel-is-free = Travel takes none.
energy-about = { $travel } Research uses energy, and meals restore it. At 0 the donkey dies.
health-about = { $travel } A donkey eats only while health is below the mark, at { $eat }, and dies at 0.
grass-about = Kilos for meals. { $travel } With none, a donkey starves once energy is below { $starve }.
age-about = In years. { $travel } { $mortal ->
    [true] He dies of old age at { $limit }.
    *[false] Under this map's rules he never dies of old age.
    }

## Bars

menu = Menu
open-map = Open a map…
about-map = About this map
other-maps = Other maps
edit-map = Edit this map
settings = Settings
title-screen = Title screen
details = Itinerary and details ({ -key-Details })
help = Legend and keys ({ -key-Help })
search = Find a star ({ -key-Search })
play = Play ({ -key-Pause })
pause = Pause ({ -key-Pause })
step = One step ({ -key-Step })
undo = Undo ({ -key-Undo })
restart = Start again ({ -key-Restart })
speed = Speed ({ -key-Speed })
fit = Show the whole map ({ -key-Fit })
log = Log
close = Close
loading = Opening { $file }…

## Planning

from = From
via = Via
to = To
avoiding = Avoid
remove = Remove
click-a-star = click a star
anywhere = anywhere
planner-shortest = Shortest
planner-shortest-about = The least distance, whatever it does to the donkey.
planner-longest = Longest
planner-longest-about = As far as he can go with no meals, no jumps and a wide safety margin.
planner-expedition = Expedition
planner-expedition-about = The best that he can do and live.
goal-distance = Go the farthest
goal-stars = Visit the most stars
goal-research = Do the most research
goal-arrive = Arrive the soonest
allow-actions = Meals and research
allow-jumps = Jumps
thinking = Thinking…
stop = Stop
best-so-far = Best so far { $value }, bound { $bound }
proven-best = Proven best
proven-in = No route is better. The proof took { $milliseconds } ms.
best-found = Best found, within { $percent }%
no-route = No route
try-expedition = Try Expedition
course-length = Distance { $distance } · { $stops ->
    [one] 1 stop
    *[other] { $stops } stops
    }
survives = The donkey makes it alive.
dies-at = The donkey dies at { $star }: { $cause }.
dies-before = The donkey dies on the way to { $star }: { $cause }.
go = Go!
finish = Finish
choose-destination = Click a star to send him there, or drag from him to draw the way yourself.

## Actions

eat = Eat
research = Research
no-meal = Nothing to eat here.
no-research = Nothing to research here.
too-healthy = Too healthy: a donkey eats only below { $health }.

## Stars and links

itinerary = Itinerary
itinerary-empty = The journey's stops will appear here.
so-far = The journey so far
visited = visited
meal = Meal
research-worth = Research ({ $time })
on-arrival = On arrival
on-crossing = On crossing
hypergiant-about = Jump: energy ×{ $energy }, grass ×{ $grass }
jumps-to = { $count ->
    [0] Its jump reaches nowhere.
    *[other] Reaches only { $stars }
    }
nothing-here = Nothing here but the view.
click-to-block = Click to block it.
click-to-open = Blocked. Click to open it.
go-here = Go here
add-waypoint = Pass through here
drop-waypoint = Remove this waypoint
avoid = Avoid this star
stop-avoiding = Stop avoiding it
start-here = Start here
restart-here = Start again from here
search-hint = A star or a constellation
search-nothing = No star or constellation has a name like that.

## Decisions

detour = A comet ahead!
detour-about = { $star } – { $other } is blocked. The way round:
detour-none = { $star } – { $other } is blocked, and no route is left.
detour-take = Take the new route
detour-wait = Wait here
detour-reopen = Reopen the link
jump-offer = A hypergiant!
jump-choose = Click a ringed star to jump there.
jump-aimed = Jump to { $star }?
jump-no-route = From { $star } no route is left to the destination.
jump-take = Jump
jump-anyway = Jump anyway
jump-decline = Don't jump

## The log and notices

log-opened = { $map }: { $stars } stars, { $links } links.
log-restored = The journey picks up at { $star }.
log-arrived = Arrived at { $star }.
log-ate = Ate at { $star }.
log-researched = Researched { $star }.
log-jumped = Jumped from { $star }.
log-blocked = A comet blocks { $star } – { $other }.
log-unblocked = { $star } – { $other } is open again.
log-died = Hee-haw… { $cause }.
notice-mission-fixed = A mission's start and links cannot be changed.
notice-nowhere-to-jump = There is nowhere left to jump to.

## The report

report-alive = Safe and sound
report-dead = A last bray
report-arrived = The journey ends at { $star }.
report-died-at = He died at { $star }: { $cause }.
report-died-before = He died on the way to { $star }: { $cause }.
report-stop = Stop
report-retry = Retry
report-carry-on = Fly on
total-distance = distance
total-stars = { $count ->
    [one] star
    *[other] stars
    }
total-constellations = { $count ->
    [one] constellation
    *[other] constellations
    }
total-grass = kg in meals
total-grass-on-the-way = kg on the way
total-research = research

## Looking inside the planners

distances = Every star's distance from here ({ -key-Distances })
watch = Watch the planner think ({ -key-Watch })
comets = Comets that close and reopen links ({ -key-Comets })
replay-play = Play or pause
replay-nothing = Plan a route, and its search is replayed here.
replay-settled = Star { $count } is settled: nothing reaches { $star } in less than { $distance }.
replay-improved = After { $milliseconds } ms: a route of { $value }, and none can beat { $bound }.
replay-proven = After { $milliseconds } ms the route meets the bound at { $value }: proven best.
