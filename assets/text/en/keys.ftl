keys = Mouse and keys
change-keys = Change the keys
keys-in-play = In play
keys-click = Click a key to change it.
keys-press = Press the new key. Esc keeps the old one.
keys-taken = { $key } is taken ({ $does }). Press another.
keys-reset = Restore the usual keys

## A key with no key-name-NAME goes by its own name. Any message can name the key of an action, as
## the player has it, with a term such as { -key-Undo }.

key-name-Shift = Shift
key-name-Option = Option
key-name-Space = Space
key-name-Enter = Enter
key-name-Escape = Esc
key-name-Delete = Delete
key-name-Backspace = Backspace
key-name-Home = Home
key-name-End = End
key-name-PageUp = Page Up
key-name-PageDown = Page Down

## What the keys of a line of the help do. The message that ends in -by comes before those keys.

does-waypoint = Add a waypoint
does-waypoint-by = Shift+click
does-go-to = Draw to it, or back to it
does-go-to-by = Click or drag to a star
does-chip = Take or skip a meal, research, a jump
does-chip-by = Click a chip
does-erase = Take back the last stop or waypoint
does-star-menu = Start here, avoid, and more
does-star-menu-by = Right-click
does-block = Block or open it
does-block-by = Click a link
does-tools = Select and move, add stars, draw links
does-add-star = Add a star. The key links it to the selected one
does-add-star-by = Double-click
does-add-link = Link two stars
does-add-link-by = Shift+drag from a star
does-view = Zoom in, zoom out, show it all
does-view-by = Drag, wheel
does-cursor = Move between stars
does-choose = Go through a star's links, choose
does-nudge = Move the selected stars, and finely with Shift
does-delete = Delete the selection
does-tabs = Map, donkey, rules, mission, selection, traits
does-planners = Open the planners, choose one
does-go = Go, skip or finish; pause
does-hint = A hint, in a mission
does-step = One step, change the speed
does-accept = Accept a detour or a jump
does-cancel = Decline, stop, go back
does-undo = Undo
does-redo = Redo
does-restart = Start again
does-details = Itinerary, distances, comets
does-watch = Watch the search
does-angle = From above or from the side
does-copy-next = Copy the name of the next system
does-search = Find a star, show the keys
does-problems = Show the problems, load a changed map
does-save = Save, save as
does-new = New map
does-open = Open a file
does-edit = Edit the map
does-play = Play the map
does-buttons = Move between buttons, scroll a list
does-buttons-by = Tab, Page Up, Page Down
