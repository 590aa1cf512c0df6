refusal-one-way = That link runs the other way.
refusal-needs = The donkey lacks what that needs.
refusal-no-offer = That star makes no such offer.
refusal-same-galaxy = A jump must land in another galaxy.
move-offer = take { $name }
move-no-offer = decline { $name }

preset-missing = There is no preset "{ $name }". The presets are { $known }.
preset-circle = The preset "{ $name }" builds on itself.
preset-broken = The preset "{ $name }" has a mistake on line { $line } of rules/{ $name }.json. { $why }

did-you-mean = { $count ->
        [0] {""}
       *[other] {" "}Did you mean "{ $nearest }"?
    }
wanted-object = an object in {"{"} {"}"}
wanted-counter = a counter such as {"{"} "start": 0, "most": 20 {"}"}
wanted-trait = a trait such as {"{"} "effect": {"{"} "coins": -3 {"}"} {"}"}
wanted-offer = an offer such as {"{"} "effect": {"{"} "grass": -5, "coins": 2 {"}"} {"}"}
wanted-gear = an item such as {"{"} "meals": {"{"} "energy": {"{"} "add": 5 {"}"} {"}"} {"}"}
wanted-adjustment = a change such as {"{"} "add": 5 {"}"}, {"{"} "times": 2 {"}"} or {"{"} "set": 0 {"}"}
wanted-donkey = a donkey such as {"{"} "pasto": 20 {"}"}

problem-bad-preset = { $why }
advice-bad-preset = Mend the rule pack, or name another from the rules folder of the game or of a mod that is switched on. A command takes a mod with --mod.
problem-reserved-name = A counter cannot be called "{ $name }".
advice-reserved-name = Choose a name that no resource or goal has.
problem-too-many-counters = There are more than { $most } counters, with those of the preset.
advice-too-many-counters = Remove one, or let two mechanics share a counter.
problem-start-above-most = This counter starts above its most, { $most }.
advice-start-above-most = Lower "start" or raise "most".
problem-not-a-count = A counter takes whole numbers up to { $most }, and not { $number }.
advice-not-a-count = Write a whole number, or use grass for an amount with fractions.
problem-unknown-stock = "{ $name }" is no resource or counter.{ did-you-mean }
advice-unknown-stock = Write one of { $known }, or add it to "counters" in the rules.
problem-unknown-trait = No trait is called "{ $name }".{ did-you-mean }
advice-unknown-trait = Define it under "traits" in the rules. If a rule pack defines it, the "preset" that names the pack may be missing from the rules.
problem-unknown-goal = "{ $name }" is no goal or counter.{ did-you-mean }
advice-unknown-goal = Write one of { $known }.
problem-too-many-offers = A star's traits make at most { $most } offers.
advice-too-many-offers = Move this trait to another star.
problem-offer-on-link = This trait has an offer, which only a star can make.
advice-offer-on-link = Put it on a star, or give the link a trait with no offer.
problem-traits-disagree = The link from { $from } to { $to } is listed with different traits, so the first listing counts.
advice-traits-disagree = List its traits once. They apply both ways.
problem-idle-gear = This gear changes "{ $name }", which the map does not have.{ did-you-mean }
advice-idle-gear = Here it can change: { $known }.
problem-unsigned-life = "lifeTimeImpact" is ignored, because some maps mean years of life gained by it and others years of age. Which is meant here?
advice-unsigned-life = Rename it to "lifeYearsGained" if a positive number lengthens his life, or to "ageImpact" if it ages him.
problem-only-a-donkey = This file holds a donkey and no stars.
advice-only-a-donkey = Give it to a command with --donkey, beside a map.
problem-no-donkey = This file has none of the donkey's keys.
advice-no-donkey = Give it "burroenergiaInicial", "estadoSalud", "pasto", "startAge" or "deathAge".
problem-suits-course = Under this map's own rules, { $what ->
        [meals] the donkey is never ill enough to eat
       *[age] "deathAge" never matters
    }. It may have been written for the preset "course".
advice-suits-course = Choose that preset in the sandbox, pass --rules course, or add "rules": {"{"} "preset": "course" {"}"}.
problem-mission-without-gains = The mission scores a counter that nothing on the map changes.
advice-mission-without-gains = Put a trait whose effect or offer changes that counter on a star or a link.
