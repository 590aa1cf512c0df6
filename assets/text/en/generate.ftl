difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

endless-title = Sky { $seed }
endless-briefing-stars = No donkey has been here before. Visit as many stars as you can, and finish alive. Always taking the nearest will not do.
endless-briefing-distance = Nobody has measured this sky yet. Travel as far as you can, and finish alive. Always taking the nearest star will not do.
endless-briefing-research = Science knows nothing of these stars. Gather all the research you can, and finish alive. Always taking the nearest will not do.
