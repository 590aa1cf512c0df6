tagline = How far can one donkey go?
continue = Continue
start-playing = Play
campaign = Campaign
sandbox = Sandbox
void-crossing = Void crossing
editor = Editor
quit = Quit
golds = { $won } of { $all } golds
up-next = Up next
star-count = { $stars } stars

## A map in maps/NAME.json is listed as map-NAME, if there is such a message.

choose-a-sky = Choose a sky
map-constellations = Three constellations
map-constellations-about = a good first trip
map-real-sky = The real sky
map-real-sky-about = all 88 constellations

## Settings

language = Language
ui-scale = Size of the interface
ui-scale-capped = This window has room for { $percent }%.
reduced-motion = Reduce motion
color-blind = Colours for colour-blind players
sound = Sound
volume = Volume
mute = Mute
no-sound = This copy was built without sound.

## Saving and exporting

save-failed = Could not save { $file }: { $reason }
save-unreadable = { $file } could not be read ({ $reason }).
save-set-aside = { $why } The file is kept as { $path }.
save-left-alone = { $why } The file is left as it is, and nothing will be saved over it.
journeys = Saved journeys
journeys-about = Each map keeps its last journey.
journey-under-way = { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, distance { $distance }
journey-ended = { journey-under-way }, finished
journey-offer = You have a journey saved here
journey-offer-about = { $about }. A new one takes its place when the donkey moves.
journey-begin-anew = Begin anew
journey-on-old-map = The map has changed or is gone. This journey goes on with the map as it was.
journey-map-changed = The map has changed since this journey was saved. The journey is kept, and opens again if the map is put back.
journey-gone = There is no such saved journey.
journey-in-use = Another window is using that journey.
journey-not-discarded = Could not discard the journey: { $reason }
export = Export
export-json = The report as JSON
export-csv = The report as CSV
export-png = The map as a picture
exported = Saved { $file }
kept-minutes-ago = { $about } · { $count } min ago
kept-hours-ago = { $about } · { $count } hours ago
kept-days-ago = { $about } · { $count } days ago
kept-resume = Go on with it
kept-discard = Discard
kept-discard-really = Discard it for good?
