## The bar

editor-untitled = A map with no name
editor-modified = Not saved yet
editor-no-file = Saving makes a copy among your mods
editor-new = New map
editor-open = Open a map…
editor-save = Save ({ -key-Save })
editor-save-as = Save as…
editor-revert = Back to the saved map
editor-redo = Redo ({ -key-Redo })
editor-keys = Mouse and keys ({ -key-Help })
editor-play = Play
editor-tool-select = Select ({ -key-SelectTool })
editor-tool-star = Stars ({ -key-StarTool })
editor-tool-link = Links ({ -key-LinkTool })
editor-hint-touch = Tap a star or a link to change it. Drag a star to move it.
editor-hint-select = Drag a star to move it. Double-click adds one. Shift+drag links two, or selects several.
editor-hint-star = Click to add a star. { -key-Cancel } ends.
editor-hint-link-from = Click the star where the link begins.
editor-hint-link-to = Click a star to link it, or empty space for a new one. { -key-Cancel } lets go.
editor-hint-jumps = Click the stars where the jump may land. { -key-Cancel } ends.

## Forms. A field's key ends with its key in a map's file.

editor-tab-map = Map
editor-tab-donkey = Donkey
editor-tab-rules = Rules
editor-tab-mission = Mission
editor-tab-selection = Selection
editor-nothing-selected = Click a star or a link to edit it, or move to one with the arrows. Press { -key-AddStar } for a new star.
editor-translate = Write it in each language
editor-name = Name
editor-color = Colour
editor-size = { $stars ->
    [one] 1 star
    *[other] { $stars } stars
    }, { $links ->
    [one] 1 link
    *[other] { $links } links
    }
editor-groups = Constellations
editor-chosen = Chosen
editor-unnamed = Number { $number }
editor-group-about = { $stars ->
    [one] It has 1 star.
    *[other] It has { $stars } stars.
    } New stars join it.
editor-add-group = Add
editor-delete-group = Delete

editor-star = Star
editor-label = Name
editor-start-here = Start here
editor-end-here = End here
editor-amountOfEnergy = Energy that it gives
editor-timeToEat = Grass that it takes
editor-researchTime = Time, and score
editor-energyPerResearchTime = Energy per unit of time
editor-healthImpact = Change of health
editor-ageImpact = Change of age
editor-onArrive = Hazard or gift on arrival
editor-hypergiant = A hypergiant, with a jump
editor-jumpsTo = Its jump reaches any star
editor-choose-jumps = Choose on the map
editor-looks = Place and looks
editor-constellations = Constellation
editor-shared = Also in
editor-x = Across (x)
editor-y = Up (y)
editor-radius = Size
editor-delete-star = Delete the star

editor-link = Link
editor-distance = Distance
editor-follows = As long as it is drawn
editor-blocked = Starts blocked
editor-onCross = Hazard or gift on each crossing
editor-delete-link = Delete the link

editor-burroenergiaInicial = Energy
editor-estadoSalud = Health
editor-pasto = Grass, in kg
editor-startAge = Age
editor-deathAge = Lifespan
editor-donkey-about = He eats only while his health is below { $health }, so meals matter most to a donkey who starts tired and a little ill.

editor-preset = Preset
editor-preset-classic = Classic
editor-preset-lifespan = Lifespan
editor-preset-course = Course
editor-meals-and-limits = Meals and limits
editor-jumps = Jumps
editor-unasked = When he eats unasked
editor-eatBelowEnergy = Eats with energy below
editor-energyPerKgExcellent = Energy per kg: Excellent
editor-energyPerKgGood = Energy per kg: Good
editor-energyPerKgBad = Energy per kg: Bad
editor-energyPerKgDying = Energy per kg: Dying
editor-switches = Switches
editor-actsUnasked = He eats and researches unasked
editor-jumpsLeaveGalaxy = Jumps must leave the galaxy
editor-joinsTwins = Stars at one place are linked
editor-prefersShortPlans = Ties go to the shortest plan
editor-stayDuration = How long he stays
editor-travel = Each light year costs
editor-energyPerDistance = Energy
editor-healthPerDistance = Health
editor-grassPerDistance = Grass
editor-agePerDistance = Years
editor-eatBelowHealth = Eats with health below
editor-hypergiantMealHealth = A hypergiant's meal heals
editor-starveBelowEnergy = Starves with energy below
editor-jumpEnergyFactor = A jump's energy ×
editor-jumpGrassFactor = A jump's grass ×
editor-safetyMargin = Longest's safety margin
editor-diesOfAge = He dies of old age
editor-reset-rules = Back to the preset

editor-no-mission = This is a free map. A mission gives it a start, a goal and medals, and is flown by hand.
editor-add-mission = Make it a mission
editor-goal = Goal
editor-start = Start
editor-destination = End
editor-title = Title
editor-briefing = Briefing
editor-delete-mission = Make it a free map
editor-too-easy = Too easy? Always taking the nearest star wins gold.

## Saving, and work that is not saved

editor-save-into = Save into a campaign…
editor-campaigns = Save into a campaign
editor-campaigns-need-mission = A campaign is made of missions. Make this map one first, in the Mission tab.
editor-campaigns-about = The mission is saved in the campaign's mod, and comes last in its list.
editor-new-campaign = A new campaign
editor-begin-campaign = Begin it with this mission
editor-saved = Saved as { $file }
editor-not-saved = { $file } could not be saved: { $why }
editor-no-folder = You have no folder for mods. Use “Save as”.
editor-replace = Save over { $file }?
editor-replace-about = “Save as” in the menu keeps both.
editor-cancel = Cancel
editor-save-anyway = Save anyway
editor-unsaved = Unsaved work
editor-unsaved-about = It stays here until you save it or discard it.
editor-unsaved-none = There is none on other maps.
editor-set-aside = Your edits are kept in the editor's menu, under “Unsaved work”.
editor-no-draft = Your edits will be lost if you quit without saving: { $why }
editor-draft-gone = That work is no longer there.
editor-draft-damaged = This draft is damaged: { $why }. Its file is { $path }.
editor-journey-ended = The edits change how the map plays, so the journey begins again.
editor-refused = { $why } { $advice }
editor-too-large = The editor takes maps of up to { $most } stars. Edit this one as text, and the game will follow.
editor-no-document = This map was made by a program and has no text to edit.
editor-broken-file = This map's file no longer loads. Mend it as text first.

## On the play screen

editor-tweak = Change this star
editor-tweak-about = The file does not change. To keep or undo this, go to the editor.
editor-back = Editor ({ -key-Edit })
editor-back-unsaved = Editor, not saved ({ -key-Edit })

## Several stars

does-several = Select several stars. The key selects all
does-several-by = Shift+click, Shift+drag from the sky
does-clipboard = Cut, copy, paste stars
editor-hint-box = Drag a box around the stars, or click each. { -key-Cancel } ends.
editor-several = { $stars ->
    [one] 1 star
    *[other] { $stars } stars
    }
editor-several-about = Drag any of them to move them all. Shift+click adds a star, or takes it out.
editor-box = Select with a box
editor-select-all = Select all ({ -key-SelectAll })
editor-copy = Copy ({ -key-Copy })
editor-paste = Paste ({ -key-Paste })
editor-delete-stars = Delete the stars
editor-copied = { $stars ->
    [one] The star is
    *[other] { $stars } stars and the links among them are
    } on the clipboard.
problem-edit-nothing-to-paste = The clipboard holds no stars.
advice-edit-nothing-to-paste = Copy some first, or the text of a map.

## Counters and traits

editor-tab-mechanics = Counters and traits
editor-counters-about = A counter is a number that he carries, such as coins or keys.
editor-traits-about = A trait makes a star or a link a toll, a gate or a market. Define it here, and tick it on them.
editor-add-counter = Add a counter
editor-add-trait = Add a trait
editor-all-mechanics = Back to the list
editor-from-preset = The preset defines this. A change makes it the map's own.
editor-key = Key in the file
editor-counter-start = Begins at
editor-most = Holds at most
editor-terms = On each hop, or on first arriving
editor-needs = Needs
editor-effect = Adds
editor-stock-energy = Energy
editor-stock-health = Health
editor-stock-grass = Grass
editor-stock-age = Age
editor-offer = On a star, it offers an action
editor-players-see = What players see
editor-about = A line about it
editor-icon = Icon
editor-undefine = Delete it everywhere
editor-traits = Traits
editor-oneWay = Runs one way
editor-reverse = Turn it round
editor-goal-counter = Most { $name }
problem-edit-key-taken = Another one has the key { $what }.
advice-edit-key-taken = Choose another key.
