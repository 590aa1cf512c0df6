## Setting out on a voyage

voyage = Voyage
title-voyage = Eight skies to cross
voyage-about = Cross the real sky to the Manger. Gather stardust, meet each quota, and buy gear that bends the rules.
voyage-begin = Set out
voyage-making = Charting the skies…
voyage-failed = No voyage could be made: { $why }
voyage-abandons = This ends the voyage that is under way.
voyage-seed = Seed: any
voyage-tier-about = Quotas from { $first } to { $last }, and { $lives ->
    [one] one life
   *[other] { $lives } lives
}. Winning opens the next tier.
voyage-unlock-skies = Meet { $count } quotas in one voyage ({ $done } so far)
voyage-unlock-perfect = Fly { $count } skies perfectly ({ $done } so far)
voyage-unlock-wins = { $count ->
    [one] Win a voyage
   *[other] Win { $count } voyages ({ $done } so far)
}
voyage-record = Best: { $stardust } stardust · Wins: { $wins }
voyage-ticket = { $tier } · seed { $seed }

## Between skies

voyage-sky = Sky { $sky } of { $skies }
voyage-lives = Lives
voyage-coins = Coins
voyage-grass = Grass for the next sky
voyage-next = Next · { $place }
voyage-quota = Quota: { $quota } stardust
voyage-twist-here = { $name } in this sky! { $what }
voyage-twist-ahead = Coming in sky { $sky }: { $name }. { $what }
voyage-how = How it goes
voyage-how-draw = In each of { $skies } skies, draw a line that gathers the quota of stardust and ends at an exit, with no star twice. Drawing is free. Flying is final.
voyage-how-coins = Stardust over the quota becomes coins. Spend them between skies, on gear that works together: the quotas soon outgrow a bare donkey.
voyage-how-lives = Falling short costs a life, and you have { $lives }.
voyage-how-carry = Each sky begins with a rested donkey and a little fresh grass. Grass, coins and gear carry over.
voyage-how-proven = This voyage can be won: a perfect pilot has already flown it.
voyage-market = Market
voyage-cursed = Cursed
voyage-buy = Buy { $coins }
voyage-swap = Swap { $coins }
voyage-too-dear = Costs { $coins }
voyage-sold = Bought
voyage-worn = Already worn
voyage-sell = Sell
    { $coins }
voyage-restock = Fresh wares { $coins }
voyage-make-room = Sell one to make room
voyage-next-has = Next sky: { $things }
voyage-idle-next = Does nothing in the next sky.
gear-now = { $per } (now ×{ $count })
voyage-doomed = This gear cannot win the next sky: { $best } of { $quota } at best.
voyage-remedy = Enough with it: { $best } of { $quota }
voyage-no-remedy = Still short: { $best } of { $quota }
voyage-enter = To the sky
voyage-resume = Back to the flight
voyage-new = New voyage
voyage-again = Same skies

## In a sky

voyage-exit = Exit to
voyage-home = Home
voyage-kit = This sky, and your gear
voyage-back = Back to the market
voyage-aim = Draw a line to an exit, and gather { $quota } stardust on the way.
voyage-cut-off = No exit can be reached from here. Draw back.
voyage-doomed-here = No line meets this quota with this gear. Try the market, or fly and lose a life.
voyage-not-out = This is not an exit. Draw a line to one.
voyage-no-exit = This line ends at no exit, which costs a life.
voyage-short = This line is { $count } short of the quota, which costs a life.
voyage-last-life = This is his last life: the voyage would end.
voyage-met = { $count ->
    [0] The quota is met, with nothing to spare.
    [one] The quota is met, with 1 coin to spare.
   *[other] The quota is met, with { $count } coins to spare.
} Fly it, or look for a better line: there is one.
voyage-is-best = Perfect! No line gathers more. Fly it!
voyage-met-last = This line leads home. Fly it!
voyage-perfect = A perfect flight!
voyage-passed = Quota met
voyage-fell-short = Short of the quota
voyage-stranded = No exit reached
voyage-life-lost = A life is lost
voyage-pay-surplus = Over the quota
voyage-pay-wage = Wage
voyage-pay-perfect = No line was better
voyage-best = Best possible
voyage-see-best = Show the best line
voyage-best-was = The gold line would have gathered { $best }.
voyage-to-market = To the market
voyage-onward = Go on

## The end

voyage-won = The Manger
voyage-won-story = In the heart of Cancer there is a manger of a thousand stars, and two old donkeys who have stood beside it since before anyone looked up. They move over. { $name } has come a long way, and there is plenty for three.
voyage-lost = Far enough for today
voyage-lost-story = { $name } sits down in { $place }, and will not be moved. The Manger is not going anywhere, and the skies will be different tomorrow.
voyage-tally = Stardust: { $stardust } · Quotas met: { $skies } · Perfect: { $perfect }
voyage-new-record = A new record!
voyage-unlocked-donkey = A new donkey: { $name }
voyage-unlocked-tier = A harder tier: { $name }
