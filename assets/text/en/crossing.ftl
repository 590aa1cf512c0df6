cross-kind-start = start
cross-kind-plain = plain
cross-kind-grade1 = grade 1
cross-kind-grade2 = grade 2
cross-kind-grade3 = grade 3
cross-kind-neutron = neutron
cross-kind-white-dwarf = white dwarf

cross-step-starting = Starting
cross-step-names = Looking up the names
cross-step-spellings = Looking for similar names
cross-step-corridor = Collecting the corridor's stars
cross-step-download = Downloading the corridor
cross-step-waiting = Waiting for the server
cross-step-neutrons = Reading the neutron stars
cross-step-sorting = Sorting the catalogue
cross-step-writing = Writing the index
cross-step-planning = Planning
cross-step-alternatives = Looking for trade-offs

cross-do-scoop = scoop
cross-do-scoop-unknown = scoop (class unknown)
cross-do-leave-with = leave with at most { $tonnes } t
cross-do-burn-off = burn all but one jump's fuel
cross-do-boost = boost: { $kind }
cross-do-supercharge = supercharge: { $kind }

cross-taken-ship = the ship
cross-taken-cargo = its cargo
cross-taken-fuel = its fuel
cross-taken-materials = the materials
cross-taken-start = the start

cross-boosts = { $count ->
        [0] no boost at all
       *[other] { $grade3 } boosts of grade 3, { $grade2 } of grade 2 and { $grade1 } of grade 1
    }
cross-saving-fill-up = With a full tank at the start, a route takes { $boosts }.
cross-saving-look-up = Look up { $names } in the galaxy map. If { $count ->
        [one] it gives
       *[other] they give
    } fuel, a route takes { $boosts }.

cross-cancelled = Cancelled.
cross-file = { $path }: { $fault }
cross-unknown-name = No system is called "{ $name }".{ $count ->
        [0] {""}
       *[other] {" "}Closest spellings: { $suggestions }.
    }
cross-ambiguous-name = Several systems are called "{ $name }". Give the coordinates of one instead: { $places }
cross-unplaced = EDSM has "{ $name }", but nobody knows where it is. Give its coordinates, or a system near it.
cross-avoided-end = { $name } is an end of the crossing, so it cannot be avoided.
cross-empty-corridor = The catalogue has no star in this corridor. Check the coordinates, or widen the radius.
cross-bad-end = "{ $text }" is neither a system's name nor x,y,z within 1,000,000 ly of Sol.
cross-bad-radius = The radius must be from 0 to 1,000,000 ly, or "all".
cross-bad-range = A range must be from 0.001 to 1,000,000 ly.
cross-fumes-below-range = The range on fumes ({ $fumes } ly) cannot be less than the range ({ $range } ly).
cross-bad-tank = The tank must hold from 1 to { $most } jumps.
cross-bad-fuel = The ship must start with fuel for 1 to { $tank } jumps, which is what its tank holds.
cross-no-range = The loadout names no drive and gives only the range on fumes, so --range is needed too.
cross-no-range-but-safe = { cross-no-range } Going by the ship's masses, --range { $range } is safe without cargo.
cross-no-tonnes = Cargo, a reserve and fuel in tonnes are for a real ship: one from the journal, or from a loadout that names its drive.
cross-range-within-booster = The range must be more than the { $booster } ly that the ship's booster adds.
cross-bad-ship = No ship in the game has such a mass, drive or tank. The tank may hold up to { $most } t.
cross-bad-cargo = The cargo must be from 0 to 1,000,000 t.
cross-bad-tonnes = The ship must start with 0 to { $tank } t of fuel, which is what its tank holds.
cross-bad-reserve = The reserve must be at least 0, and less than the tank's { $tank } t.
cross-bad-neutron-factor = The neutron factor must be from 1 to 100.
cross-bad-stock = Give the stock as the boosts of grade 1, 2 and 3, such as 10,5,2, or as "unlimited".
cross-bad-material = "{ $item }" should be a material and its count, such as carbon=12. Each of these may be given once: { $materials }.
cross-bad-url = "{ $url }" is not an http:// or https:// address.
cross-too-many-cubes = That is too much to download from EDSM. Give a smaller radius than "all" or the present one, or use a dump.
cross-server = { $url } gave no usable answer ({ $why }). What has been downloaded is kept, so trying again resumes.

cross-fault-io = { $why }
cross-fault-not-a-file = this is not a regular file.
cross-fault-not-a-catalogue = this is neither a JSON array of systems, plain or gzipped, nor an undamaged index.
cross-fault-cut-short = the data is cut short, so part of the galaxy is missing. Download it again.
cross-fault-entry = line { $line }: { $why }
cross-fault-damaged = the index is damaged or cut short. Build it again with `starburro index`.
cross-fault-version = the index has version { $version } of the format, which this program does not read. Build it again with `starburro index`.
cross-fault-not-an-index = this exists and is not an index, so it was left alone. Choose another name, or delete it.
cross-fault-already-an-index = this is an index already. Give the dump first, then the index to write.
cross-fault-no-id-column = there is no column "ID64 SystemAddress" or "EDSM System ID".
cross-fault-bad-id = line { $line }: "{ $cell }" is not an id. Spreadsheets round long ids, so use the file as it was downloaded.
cross-fault-no-loadout = there is no Loadout event with a drive or a MaxJumpRange.
cross-fault-swapped = the pilot has changed ships, and there is no Loadout event for the new one yet. Board it in the game, and try again.
cross-fault-no-masses = the loadout names a drive, but lacks UnladenMass or FuelCapacity.
cross-fault-unknown-module = the constants of "{ $item }" are not known. Give the ship's range instead.
cross-fault-no-journal = this folder holds no Journal.*.log.
cross-fault-not-a-route = this exists and is not a route, so it was left alone. Choose another name, or delete it.

cross-far-end = The nearest star to those coordinates, { $name }, is { $distance } ly from them: more than one jump.
cross-no-neutron-matched = { $path } matches no star in the corridor.
cross-rounded-ids = { $path }: a spreadsheet has rounded the ids, and { $rows ->
        [one] 1 row has
       *[other] { $rows } rows have
    } nothing else to be matched by. Use the file as it was downloaded.
cross-no-neutron-star = No neutron star is known in this corridor, so none is used. EDSM's data has no classes: add EDAstro's list of neutron stars, or use Spansh's dump.
cross-no-white-dwarf = No white dwarf is known in this corridor, so none is used. EDSM's data has no classes, and Spansh's dump has.
cross-idle-permit = No locked system or sector is called "{ $name }", so that permit opens nothing.
cross-range-beyond-ship = With a full tank the ship reaches only { $range } ly, so the route keeps to that.
cross-no-scoop = The ship has no fuel scoop, so it must cross on the fuel that it starts with.
cross-not-cached = The cache cannot be written, so the next run will be as slow ({ $why }).

crossing-invitation = Cross the gaps between the stars
crossing-explanation = For explorers in Elite Dangerous: the route that spends the least Jumponium, proven. Open a catalogue{ $drops ->
        [yes] { " " }or drop one here
       *[no] { "" }
    }, and name the destination.{ $journal ->
        [yes] { " " }Your ship and the start come from the game's journal.
       *[no] { "" }
    }
crossing-ly = { $distance } ly
crossing-trip = Trip
crossing-route = Route
crossing-above = From above
crossing-side = From the side
crossing-angle-about = From above or from the side ({ -key-Angle })

crossing-catalogue = Catalogue
crossing-catalogue-about = A catalogue is an EDSM or Spansh dump, plain or gzipped, a saved API reply, or an index.
crossing-catalogue-in-browser = A catalogue is an EDSM or Spansh dump, plain or gzipped, or an index, of up to 200 MB. It never leaves this device.
crossing-open = Open a catalogue
crossing-edsm = Use EDSM online
crossing-practice = Try a practice void
crossing-close = Close this catalogue
crossing-index-about = With an index, names complete as you type and a corridor takes a moment.
crossing-build-index = Build an index
crossing-end-hint = A system, or x,y,z
crossing-not-ready = Open a catalogue and give both ends first.
crossing-ship = Ship
crossing-ship-figures =
    { $range } ly, and { $fumes } on fumes
    Fuel: { $fuel } of { $tank } t. Cargo: { $cargo } t.
crossing-use-journal = Use the game's journal
crossing-journal-file = Choose any Journal file in the game's folder
crossing-from-journal = From the game's journal, as you fly.
crossing-from-loadout = From a loadout.
crossing-leave-ship = Plan for another ship

crossing-range = Jump range
crossing-fuel-group = Fuel
crossing-fumes-range = Range on fumes
crossing-tank = Jumps in a tank
crossing-fuel = At the start
crossing-cargo = Cargo
crossing-reserve = Least on arrival
crossing-known-fuel = Scoop only where known
crossing-assume-fuel = Trust unknown stars
crossing-loadout = Read a loadout
crossing-loadout-read = The loadout gave the range on fumes. The jump range is now a safe estimate: check it against your ship's.
crossing-supercharge-group = Supercharges
crossing-neutron = At neutron stars
crossing-white-dwarf = At white dwarfs
crossing-neutron-factor = Neutron factor
crossing-neutron-list = Read a neutron list
crossing-companions = Use companion stars too
crossing-stock-group = Jumponium
crossing-unlimited = As much as it takes
crossing-boosts = These boosts
crossing-materials = These materials
crossing-logged = The journal's materials
crossing-grade1 = Grade 1
crossing-grade2 = Grade 2
crossing-grade3 = Grade 3
crossing-carbon = Carbon
crossing-vanadium = Vanadium
crossing-germanium = Germanium
crossing-cadmium = Cadmium
crossing-niobium = Niobium
crossing-arsenic = Arsenic
crossing-polonium = Polonium
crossing-yttrium = Yttrium
crossing-corridor-group = Corridor
crossing-radius = Radius
crossing-widen = Widen it when that helps
crossing-permits = Your permits, with commas between
crossing-permits-hint = Sol, Achenar, or all
crossing-every-star = Use every star
crossing-avoid-about = Right-click a star on the map to avoid it, or to say whether it gives fuel.
crossing-copy = Copy its name
crossing-start-here = Start here
crossing-end-here = End here
crossing-avoid = Avoid it
crossing-gives-fuel = It gives fuel
crossing-gives-none = It gives none

crossing-proven = Proven best { $among }
crossing-unproven = Not proven: the best so far { $among }
crossing-traded = A trade-off that nothing beats
crossing-look-up = Looking stars up may help
crossing-fill-up = A full tank would help
crossing-headline = { $jumps } { $jumps ->
        [one] jump
       *[other] jumps
    }, { $distance } ly
crossing-fumes = on fumes
crossing-kind-on-fumes = { $kind }, on fumes
crossing-save-csv = Save as CSV for route-following tools
crossing-saved = Saved { $path }
crossing-way-out = The way out
crossing-way-back = The way back
crossing-no-way-back = There is no way back. This route supercharges, and the ship cannot return with the fuel and boosts that it has left.
crossing-way-back-unknown = The way back has not been checked.
crossing-no-route = No route, proven { $among }
crossing-unknown = The search was stopped before it had a route { $among }
crossing-among = among { $stars } stars in a radius of { $radius } ly
crossing-among-all = among all { $stars } stars
crossing-nearest = The ship gets as near as { $name }, { $distance } ly from the destination.
crossing-least-range = The least range that would cross is { $range } ly.
crossing-enough-range = A range of { $range } ly would cross. Time ran out before the least was found.
crossing-lighter = The ship has that range with { $tonnes } t less cargo.
crossing-least-fumes = On fumes it would have to reach { $range } ly.
crossing-no-range = No range would cross: the ship runs out of fuel.
crossing-try-range = Try that range

crossing-jumps = Jumps
crossing-click-to-copy = Click a system to copy its name.
crossing-copied = Copied: { $name }
crossing-stop = { $distance } ly, { $kind }. Fuel on leaving: { $fuel }.
crossing-assumed = Scoop here. The star's class is unknown, and the route assumes that it gives fuel.
crossing-jump-of = { $jump } of { $jumps }: { $name }
crossing-next = Next: jump { $jump } of { $jumps }
crossing-first = Before you jump:
crossing-copy-next = Copy its name ({ -key-CopyNext })
crossing-arrived = You have arrived.
crossing-replanned = The route no longer fits your ship or where you are, so it is planned again.
crossing-trade-offs = Trade-offs
crossing-every-trade-off = Every route that no other beats in all of these: { $count }. Click one to fly it.
crossing-some-trade-offs = Found in the time allowed: { $count }. There may be more. Click one to fly it.
crossing-column-g3 = G3
crossing-column-g2 = G2
crossing-column-g1 = G1
crossing-column-fumes = Fumes
crossing-column-jumps = Jumps
crossing-column-ly = ly

crossing-watch = Watch the probes
crossing-watch-about = The "electric current" method, beside the exact one ({ -key-Watch })
crossing-probing = The probes are setting out…
crossing-probes = The probes
crossing-probes-about = In each wave, every star that holds a probe sends one to each empty star in reach. When a wave sends nothing, the next one boosts harder. No star is filled twice, so the probes can miss the best route.
crossing-wave = Wave { $wave }, { $level }: { $probes ->
        [0] stalled
        [one] 1 probe
       *[other] { $probes } probes
    }
crossing-probes-arrived = The probes have arrived.
crossing-probes-lost = The probes can go no farther.
crossing-their-route = Their route: thin and white
crossing-exact-route = The exact route: in colour
crossing-none = None
crossing-probes-tie = This time the probes found the best route.
crossing-probes-worse = The exact route is better.
