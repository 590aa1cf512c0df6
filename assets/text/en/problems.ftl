# Each kind of problem has two messages: what is wrong, and what to do about it.

problem-and-more = { $problem } ({ $count } more like this { $count ->
        [one] is
       *[other] are
    } not listed.)

unknown-star = No star is called "{ $name }". { $count ->
        [0] Give a label, or # and an id.
       *[other] Did you mean { $nearest }?
    }
unknown-id = No star has the id "{ $id }".
ambiguous-star = Several stars are called "{ $name }". Name one by its id: { $ids }

## The file

problem-missing-file = There is no such file.
advice-missing-file = Check the file's name and folder.
problem-unreadable-file = The file cannot be read: { $why }
advice-unreadable-file = Check that it is a file, and that you may read it.
problem-encoding = The file is not UTF-8 text.
advice-encoding = Save it again with the encoding UTF-8.
problem-newer-format = The map has formatVersion { $version }, and this game reads up to { $newest }.
advice-newer-format = Update Starburro to open it.

## Limits

problem-file-too-large = The file is larger than { $most } MB.
advice-file-too-large = Remove its indentation, or split the map.
problem-too-many-stars = The map has more than { $most } stars.
advice-too-many-stars = Split the map.
problem-too-many-links = The map has more than { $most } links.
advice-too-many-links = Split the map, and list each link no more than twice.
problem-too-many-constellations = The map has more than { $most } constellations.
advice-too-many-constellations = Join some, or split the map.
problem-too-many-entries = There are more than { $most } entries in one list, or unknown keys in the file.
advice-too-many-entries = Remove some, or split the map.
problem-too-deep = Lists and objects are nested more than { $most } deep.
advice-too-deep = Look for brackets that are opened and never closed.

## Syntax

problem-syntax = Expected { $wanted }, but found { $found }.
advice-syntax = Look here and just before for a missing or extra comma, quote or bracket.
problem-bad-string = This text is not closed on its line, or has a backslash or a tab that JSON does not allow.
advice-bad-string = End it with a straight double quote. Write a backslash as \\, a tab as \t and a line break as \n.
problem-bad-comment = This is not a whole comment.
advice-bad-comment = A comment runs from // to the end of the line, or from /* to */.
problem-bad-number = JSON does not allow a number written this way.
advice-bad-number = Write it like 12, -3 or 0.5, with a point for decimals and no comma.
problem-bare-word = { $text } is not a value that JSON allows.
advice-bare-word = Write a number in digits, a text in double quotes, or true, false or null in small letters.
problem-bad-character = The character { $text } cannot stand here.
advice-bad-character = Remove it. Keys and text go in straight double quotes ("), and a comment begins with //.

syntax-comma = a comma or { $closing }
syntax-key = a key in double quotes
syntax-colon = a colon
syntax-value = a value

found-end = the end of the file
found-object = an object
found-list = a list
found-text = the text "{ $text }"
found-number = the number { $text }
found-other = `{ $text }`

## Values

problem-wrong-value = Expected { $wanted }, but found { $found }.
advice-wrong-value = Write { $wanted } here.
problem-missing-key = This needs a valid "{ $key }".
advice-missing-key = Give "{ $key }" { $wanted }.
problem-negative = { $number } is negative, which this value cannot be.
advice-negative = Write 0 or more. To take something from the donkey, use healthImpact, onArrive or onCross.
problem-number-too-large = { $number } is beyond the limit of ±1000000000.
advice-number-too-large = Use larger units, so that the numbers are smaller.
problem-vanishing-number = { $number } rounds to 0, since numbers are kept in thousandths.
advice-vanishing-number = Write 0, or at least 0.001.
problem-energy-above-100 = The donkey's energy is { $number }, but he holds only 100, and starts with that.
advice-energy-above-100 = Write 100 or less. For longer journeys, lower energyPerDistance in "rules".
problem-unknown-color = "{ $text }" is not a colour, so it is ignored.
advice-unknown-color = Write it like "#7cc4ff" or [124, 196, 255].
problem-unknown-key = The key "{ $key }" is not known here.{ $count ->
        [0] {""}
       *[other] {" "}Did you mean "{ $nearest }"?
    }
advice-unknown-key = { $count ->
        [0] Remove it, unless a plugin reads it.
       *[other] Rename it to "{ $nearest }", unless a plugin reads it.
    }
problem-repeated-key = "{ $key }" is given twice in one object. The last is used.
advice-repeated-key = Remove one of the two.
problem-two-spellings = "{ $key }" is ignored, because "{ $used }" means the same and is given too.
advice-two-spellings = Remove "{ $key }".

wanted-number = a number such as 12 or 0.5
wanted-text = a text in double quotes
wanted-localized = a text, or texts by language such as {"{"} "en": "Lyre", "es": "Lira" {"}"}
wanted-boolean = true or false, without quotes
wanted-list = a list in [ ]
wanted-id = a star's id (a whole number from 0 to 1000000000, or a text)
wanted-color = a colour such as "#7cc4ff" or [124, 196, 255]
wanted-health = Excellent, Good, Bad, Dying, Dead or a number from 0 to 100
wanted-version = a version, such as 1
wanted-map = an object with "constellations"
wanted-constellation = a constellation such as {"{"} "name": "Lyra", "starts": [ … ] {"}"}
wanted-star = a star such as {"{"} "id": 1, "coordenates": {"{"} "x": 0, "y": 0 {"}"} {"}"}
wanted-position = a position such as {"{"} "x": 20, "y": 35 {"}"}
wanted-link = a link such as {"{"} "starId": 2, "distance": 6 {"}"}
wanted-loose-link = a link such as {"{"} "from": 1, "to": 2, "distance": 6 {"}"}
wanted-effect = amounts such as {"{"} "energy": -5, "grass": 10 {"}"}
wanted-rules = rules such as {"{"} "preset": "lifespan" {"}"}
wanted-mission = a mission such as {"{"} "title": "Far out", "start": 1, "goal": "distance" {"}"}

## The sky

problem-not-a-map = Expected a map, which is an object with "constellations", but found { $found }.
advice-not-a-map = { advice-no-constellations }
problem-no-constellations = Expected a list of "constellations", but found { $count ->
        [0] none
       *[other] these keys instead: { $keys }
    }.
advice-no-constellations = The smallest map is {"{"} "constellations": [ {"{"} "starts": [ {"{"} "id": 1, "x": 0, "y": 0 {"}"} ] {"}"} ] {"}"}
problem-no-stars = The map has no stars.
advice-no-stars = In a constellation's "starts", list { wanted-star }.
problem-no-links = The map has no links, so the donkey cannot travel.
advice-no-links = In a star's "linkedTo", list { wanted-link }.
problem-no-position = The star { $star } has no position with both x and y.
advice-no-position = Give "coordenates" { wanted-position }.
problem-two-positions = This star's "x" and "y" are ignored, because its "coordenates" give another position.
advice-two-positions = Remove one of the two positions.
problem-copies-disagree = This copy of star #{ $id } disagrees with an earlier one on { $keys }. The earlier is used.
advice-copies-disagree = If it is the same star, this copy needs only its id. If it is another, give it an id of its own.
problem-same-position = { $second } is at the same position as { $first }.
advice-same-position = Move one, or give them one id if they are one star.
problem-same-label = The stars #{ $first } and #{ $second } are both called "{ $label }".
advice-same-label = Rename one. Until then, name them by # and their id.
problem-dangling-link = No star has the id "{ $id }", so this link is dropped.
advice-dangling-link = Write a star's exact id, not its label. Or add that star, or remove the link.
problem-dangling-jump = No star has the id "{ $id }", so this jump is dropped.
advice-dangling-jump = Write a star's exact id, not its label. Or add that star, or remove it from "jumpsTo".
problem-dangling-mission = The mission names the id "{ $id }", which no star has.
advice-dangling-mission = Write a star's exact id, not its label.
problem-self-link = This link leads from { $star } to itself, so it is dropped.
advice-self-link = Correct the id, or remove the link.
problem-distances-disagree = The link between { $from } and { $to } is listed as both { $short } and { $long }. The shorter is used.
advice-distances-disagree = A link runs both ways: list it once, or give every listing the same distance.
problem-hazards-disagree = The link between { $from } and { $to } is listed with different "onCross". The first is used.
advice-hazards-disagree = A link runs both ways: give its "onCross" once.

## Designs that cannot work

problem-starts-dead = The donkey is dead before he sets out: { $cause }.
advice-starts-dead = Change burroenergiaInicial, estadoSalud, pasto or startAge.
problem-no-hop-survivable = Every link is too much for the donkey: he would die on his first hop.
advice-no-hop-survivable = Shorten the links, give him more to start with, or lower the costs in "rules".
problem-idle-jumps = { $star } has "jumpsTo", but only a hypergiant offers a jump.
advice-idle-jumps = Add "hypergiant": true, or remove "jumpsTo".
problem-deadly-research = Research at { $star } costs 100 energy or more, so it always kills the donkey.
advice-deadly-research = Keep researchTime × energyPerResearchTime below 100.
problem-never-hungry = No meal can ever give energy: the donkey eats only while his health is below { $health }, and he is never that ill at such a meal.
advice-never-hungry = Lower estadoSalud, give some research a negative healthImpact, or raise eatBelowHealth in "rules".
problem-mission-ends-at-start = The mission's destination is its start, so it is over before it begins.
advice-mission-ends-at-start = Choose another destination, or remove it. A mission enters no star twice.
problem-mission-cannot-leave = The donkey cannot leave the mission's start alive.
advice-mission-cannot-leave = Give that star an open link that he can survive, or start elsewhere.
problem-mission-without-research = The mission is scored on research, but no star has any.
advice-mission-without-research = Give some stars a researchTime, or choose another goal.
problem-mission-unsolvable = The mission has no solution. { $why }
advice-mission-unsolvable = Look at which way the links run and at what traits need. Then add or shorten links, add meals on the way, or give the donkey more to start with.
problem-mission-undecided = No solution to the mission was found in the time allowed, though there may be one.
advice-mission-undecided = Check again with a longer --time-limit, or make the mission smaller.

## Editing

problem-edit-no-target = What this edit changes is not on the map: { $what }.
advice-edit-no-target = Select it again.
problem-edit-id-taken = A star already has the id { $what }.
advice-edit-id-taken = Choose another id.
problem-edit-self-link = A star cannot be linked to itself.
advice-edit-self-link = Choose two different stars.
problem-edit-mission-star = The mission starts or ends at this star.
advice-edit-mission-star = Change the mission first.
problem-edit-last-constellation = Every star must be in a constellation.
advice-edit-last-constellation = Put it in another one first.

loss-comments = The file has comments, and saving removes them.
loss-newer-change = The file has changed since you opened it, and saving replaces that change.
loss-other-file = A file with that name exists, and saving replaces it.
