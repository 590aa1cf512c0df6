## Files that change while the game runs

reload-done = Reloaded { $file }.
reload-unwatched = Changes to files will not show until the map is opened again. { $why }
reload-offer = { $file } has changed
reload-offer-journey = This journey goes on with the old map until you start again.
reload-offer-edits = If you load it, your edits are kept in the editor, under “Unsaved work”.
reload-restart = Restart on it ({ -key-Reload })
reload-load = Load it ({ -key-Reload })
reload-later = Not now

## The panel of problems

problems-count = { $count ->
    [0] No problems
    [one] 1 problem
    *[other] { $count } problems
    }
problems-toggle = Problems ({ -key-Problems })
problems-checking = Checking the design…
problems-refused = { $file } does not load
problems-refused-about = The last good map stays on screen. Save the file again to retry.
problems-place = Line { $line }, column { $column }
problems-show-star = Show the star
problems-more = And { $count } more, which “starburro check” lists.
problems-donkey = He starts with
problems-default = { $value } (default)
problems-defaulted = The map does not give “{ $key }”.
