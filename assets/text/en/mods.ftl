language-name = English
mods = Mods
mods-about = A later mod wins over an earlier one.{ $drops ->
        [yes] { " " }Drop a zip on the window to install it.
       *[no] { "" }
    }
mods-none = No mods yet.
mods-install = Install a zip…
mods-copy-folder = Copy the path of the mods’ folder
mods-installed = Installed { $name }.
mods-refused = { $file } was not installed.
mods-not-switched = The choice cannot be saved. { $why }
mods-by = by { $author }
mods-needs = needs { $names }
mods-built-in = built in
mods-given = given with --mod
mods-superseded = Another version is used in its place.
mods-not-loaded = Not loaded
mods-dismiss = Not now
mods-show = All mods
mission-locked = After “{ $mission }”
mission-locked-about = Win a medal in “{ $mission }” first.
mission-broken = Does not load
