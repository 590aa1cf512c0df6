## What is wrong with a mod or one of its files

problem-zip-too-large = The zip is too large: a mod holds at most { $most } MB unpacked, in { $files } files.
advice-zip-too-large = Leave out what the game does not read, or split the mod.
problem-zip-escapes = The zip has a link, or a path that leads outside it: "{ $path }".
advice-zip-escapes = Zip the mod's own folder, with no links in it.
problem-zip-damaged = The zip cannot be unpacked: { $why }
advice-zip-damaged = Fetch it again, or zip it with the usual compression (Deflate) and no password.
problem-not-a-mod = This is not a zip with anything that the game reads.
advice-not-a-mod = A mod has a mod.json, a theme.json, or folders such as missions and text.
problem-not-installed = The mod cannot be put in the folder of mods: { $why }
advice-not-installed = Check that you may write there.
problem-mod-needs-missing = It needs the mod "{ $name }", which is not installed.
advice-mod-needs-missing = Install that mod.
problem-mod-needs-off = It needs the mod "{ $name }", which is not loaded.
advice-mod-needs-off = Switch that mod on, or mend it.
problem-mod-needs-version = It needs "{ $name }" { $wanted }, but the version here is { $found }.
advice-mod-needs-version = Install a version that fits.
problem-mod-conflict = It cannot be loaded beside the mod "{ $name }".
advice-mod-conflict = Switch one of the two off.
problem-mod-circle = The mods that it needs go round in a circle.
advice-mod-circle = Take one of them out of "needs".
problem-out-of-reach = The file cannot be read, or is a link that leads out of the mod.
advice-out-of-reach = Put the file itself in the mod.
problem-unread-file = The game does not read this file.
advice-unread-file = { $count ->
        [0] Remove it, or see the modding manual for where each kind of file goes.
       *[other] Move it to "{ $nearest }", or remove it.
    }
problem-wrong-key = The key "{ $key }" is not known here.
advice-wrong-key = { $count ->
        [0] Remove it. “starburro schema” lists the keys.
       *[other] Rename it to "{ $nearest }".
    }
problem-absent-key = This needs the key "{ $key }".
advice-absent-key = Add it.
problem-bad-words = Expected a text, or an object of texts by language.
advice-bad-words = Write "Pear", or { "{" } "en": "Pear", "es": "Pera" { "}" }.
problem-bad-version = This is not a version: { $why }.
advice-bad-version = A version has three numbers, such as "1.0.0". A mod needs ">=1.2" of another, or "*".
problem-bad-value = This cannot be used: { $why }.
advice-bad-value = Change it. “starburro schema” says what each key takes.
problem-no-mission = This map is among the missions, but has no mission.
advice-no-mission = Give it a "mission", or move it to the folder maps.
problem-no-such-mission = There is no mission "{ $key }".
advice-no-such-mission = { $count ->
        [0] Save it as "missions/{ $key }.json", or take it off the list.
       *[other] Did you mean "{ $nearest }"?
    }
problem-not-in-campaign = "{ $key }" is not a mission of this campaign.
advice-not-in-campaign = { $count ->
        [0] Add it to "missions".
       *[other] Did you mean "{ $nearest }"?
    }
problem-no-missions = The campaign has no missions, so it is not shown.
advice-no-missions = List their files' names here.
problem-listed-twice = "{ $key }" is listed twice.
advice-listed-twice = Remove one of the two.
problem-never-opens = "{ $key }" never opens, because what it waits for waits for it.
advice-never-opens = Change "needs", "after" or the order.
problem-no-such-picture = There is no "{ $key }", nor a PNG of that name.
advice-no-such-picture = Add one, or leave the key out.
problem-unused-picture = No mission and no ending shows this picture.
advice-unused-picture = Name it as its mission is named. This one would be for "missions/{ $key }.json".
problem-bad-image = The image cannot be used: { $why }
advice-bad-image = Save it as a PNG of at most { $most } pixels a side.
problem-bad-sound = The sound cannot be used: { $why }
advice-bad-sound = Save it as an uncompressed WAV file.
problem-bad-font = The font cannot be used: { $why }
advice-bad-font = Use a TrueType or an OpenType file.
problem-bad-fluent = This is not Fluent: { $why }
advice-bad-fluent = Write “key = words”, close every brace, and indent any further lines.
problem-unknown-message = The game has no message "{ $key }".
advice-unknown-message = { $count ->
        [0] Remove it, unless a plugin says it.
       *[other] Rename it to "{ $nearest }".
    }
problem-unknown-variable = The game's own message has no variable "{ $key }".
advice-unknown-variable = { $count ->
        [0] Use those that the English message has.
       *[other] Rename it to "{ $nearest }".
    }
problem-no-language = "{ $key }" is not a language's code, so the game does not read this folder.
advice-no-language = Name it as fr, ja or pt-BR are named.
problem-pack-name = No map can name this rule pack.
advice-pack-name = Name its file with at most 40 letters, digits, - and _.
problem-unknown-icon = There is no icon "{ $key }".
advice-unknown-icon = { $count ->
        [0] Use one of Phosphor's names, or add "art/icons/{ $key }.png" to a mod.
       *[other] Did you mean "{ $nearest }"?
    }
problem-mod-gone = No loaded mod has this file.
advice-mod-gone = Check its name, and that its mod is switched on.
problem-wrong-type = This is not { $wanted }.
advice-wrong-type = Write { $wanted } here.
wanted-hex = a colour such as "#7cc4ff"
wanted-positive = a whole number, 1 or more
wanted-braces = an object in braces
