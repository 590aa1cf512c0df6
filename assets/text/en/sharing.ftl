## Links

link-unknown = This link names nothing that the game has.
link-damaged = This link is damaged. It may have been cut short: ask for it again.
link-too-large = This map is too large for a link. Send its file instead.
link-early = This sky's day has not come yet where you are.
link-ghost = A friend's ghost flies here once you have had your own flight.
link-copied = The link is copied.
link-copy-map = Copy a link to this map
link-copy-voyage = Copy a link to this voyage
voyage-parked = Your unfinished voyage waits under “{ journeys }” on the title screen.

## All progress in one file

progress = Your progress
progress-about = One file carries medals, voyages, journeys and mods to another device. Importing adds to what is here.
progress-export = Export
progress-import = Import
progress-exported = Your progress is in { $file }.
progress-imported = That progress has been added to yours.
progress-not-exported = Your progress was not exported. { $why }
progress-not-imported = That file was not imported. { $why }
progress-foreign = It is not a file of Starburro's progress.
progress-fault = { $why }

## The browser

storage-forbidden = This browser lets the game store nothing, so progress lasts only until you leave. You can export it in Settings.
storage-failed = The browser would not store your progress ({ $why }). You can play on, and export it in Settings.
picked-too-large = { $why } is larger than 200 MB, the most that the game opens in a browser.
picked-unreadable = That file cannot be read: { $why }
worker-failed = A search could not run: { $why }
