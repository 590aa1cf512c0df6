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

cross-cancelled = Cancelled.
cross-file = { $path }: { $fault }
cross-unknown-name = No system is called "{ $name }".{ $count ->
        [0] {""}
       *[other] {" "}Closest spellings: { $suggestions }.
    }
cross-ambiguous-name = Several systems are called "{ $name }". Give the coordinates of one instead: { $places }
cross-avoided-end = { $name } is an end of the crossing, so it cannot be avoided.
cross-empty-corridor = The catalogue has no star in this corridor. Check the coordinates, or widen the radius.
cross-bad-end = "{ $text }" is neither a system's name nor x,y,z within 1,000,000 ly of Sol.
cross-bad-radius = The radius must be from 0 to 1,000,000 ly, or "all".
cross-bad-range = A range must be from 0.001 to 1,000,000 ly.
cross-fumes-below-range = The range on fumes ({ $fumes } ly) cannot be less than the range ({ $range } ly).
cross-bad-tank = The tank must hold from 1 to { $most } jumps.
cross-bad-fuel = The ship must start with fuel for 1 to { $tank } jumps, which is what its tank holds.
cross-bad-neutron-factor = The neutron factor must be from 1 to 100.
cross-bad-stock = Give the stock as the boosts of grade 1, 2 and 3, such as 10,5,2.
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
cross-fault-no-loadout = there is no Loadout event with a MaxJumpRange.

cross-far-end = The nearest star to those coordinates, { $name }, is { $distance } ly from them: more than one jump.
cross-no-neutron-matched = { $path } matches no star in the corridor.
cross-not-cached = The cache cannot be written, so the next run will be as slow ({ $why }).
