## The title's tiles

title-campaign = Missions, one by one
title-endless = Never the same twice
title-daily-flown = Flown
title-daily-begun = In flight

## Endless skies

endless = Endless skies
endless-about = A new mission from every seed, in several kinds of sky. Give a friend the seed, the size and the difficulty, and they get the same one.
endless-stars = Stars
endless-seed = Seed
endless-shuffle = Another seed
endless-play = Make this sky
endless-earlier = Your skies
endless-tally = Gold, silver and bronze medals won without help
endless-failed = No sky could be made: { $why }

## Where flying is final

final-ask = Fly it for good?
final-scores = This line scores { $score }.
final-about = Once he sets out, no step can be taken back.
final-fly = Fly
final-not-yet = Keep drawing
final-no-undo = This flight is final: no step can be taken back.
final-no-help = There is no help on a flight that is final.
final-no-editor = The editor would show the open sky's solution. Fly it first, or open another map.

## The daily sky

daily = Daily sky
daily-date = { $weekday }, { $day } { $month }
daily-month = { $month } { $year }
daily-earlier = The month before
daily-later = The month after
daily-once = Everyone has this sky today. Draw for as long as you like, but only your first flight is scored.
daily-begun = He is waiting where you left him.
daily-missed = This day has passed, so no flight of it is scored.
daily-play = Fly today's sky
daily-go-on = Go on with the flight
daily-practise = Practise this sky
daily-result = The day's result
daily-score = { $score } of { $gold }
daily-squares = A square for each decision: green lost nothing, ? a little, and ?? a lot.
daily-share = Copy the result
daily-streaks = { $now ->
        [0] No streak yet
        [one] 1 day in a row
       *[other] { $now } days in a row
    } · longest { $longest }
ghost-copy = Copy your ghost
ghost-paste = Paste a friend's ghost code
ghost-ready = Their ghost is ready. Open this sky to watch it fly.
ghost-waiting = Their ghost will appear once you have flown this sky.
ghost-early = That code is for a sky that is still to come here. Paste it again on the day.
ghost-missing = There is no ghost code in that. A code begins with SB1.
ghost-damaged = That code is damaged. Ask your friend to copy it again.
ghost-other-sky = That ghost flew another sky than this one. One of you may have another version of the game.
weekday-1 = Monday
weekday-2 = Tuesday
weekday-3 = Wednesday
weekday-4 = Thursday
weekday-5 = Friday
weekday-6 = Saturday
weekday-7 = Sunday
month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December

## The comet

comet-play = Play the comet
comet-about = The roles turn. He flies perfectly, and you drop comets on links to spoil his score. He plans again after each one. A comet may not cut the map in two.
comet-spoils = You will see his best route, so any later medal of yours in this mission counts as assisted.
comet-count = { $count ->
        [one] One comet
       *[other] { $count } comets
    }
comet-spare = { $count ->
        [0] No comet left
        [one] 1 comet left
       *[other] { $count } comets left
    }
comet-his-best = His best: { $score }
comet-stopped = He is stuck
comet-aim = This is his best route. Drop a comet on the link that he can least do without.
comet-harmless = He shrugs: this route scores { $free } too. Try another link, or choose a comet to lift it.
comet-again = That spoils his { $free }. Now see where his new route is weak.
comet-worse = That spoils his { $free }, but you can hold him lower. Choose a comet to lift it.
comet-gold = Gold! No comets could do him more harm, and that is proven.
comet-cuts = A comet there would cut the map in two.
comet-closed = That link is closed already.
comet-more = More
comet-leave = Done
