legend = Legend
legend-hypergiant = A hypergiant. He can jump from it, and its meals heal.
legend-shared = A star that constellations share.
legend-meal = A meal: grass for energy, if his health is below the mark.
legend-research = Research. It costs energy, and may help or harm his health.
legend-blocked = A blocked link.
legend-hazard = A hazard on a star or a link.
legend-gift = A gift on a star or a link.
legend-route = The route.
legend-jump = A jump. It covers no distance.
legend-destination = The destination.
legend-death = Where the forecast says that he dies.

## Each line is the keys, a bar, and what they do.

keys = Mouse and keys
key-click = Click a star | Go there
key-shift = Shift+click | Add a waypoint
key-menu = Right-click, M | Start here, avoid, and more
key-link = Click a link | Block or open it
key-view = Drag, wheel, + −, F | Pan, zoom, show it all
key-arrows = Arrows, Enter | Move between stars, click one
key-links = L, Enter | Go through a star's links, click one
key-planners = 1, 2, 3 | Choose a planner
key-go = G | Go, or finish
key-pause = Space, S | Pause, change the speed
key-step = N | One step
key-hand = H | Fly by hand
key-actions = E, R, J | Eat, research, jump
key-decide = Y, Esc | Accept, decline
key-undo = Ctrl+Z, Ctrl+R | Undo, start again
key-search = /, Ctrl+O | Find a star, open a map
key-details = I, D, W, C | Itinerary, distances, watch it think, comets
key-tab = Tab, Enter | Move between buttons, press one
