atlas = Atlas
atlas-inked = Inked in mission { $number }
atlas-assisted = Mission { $number }, assisted
atlas-blank = Gold in mission { $number } inks it
atlas-next = The next picture
atlas-previous = The picture before
atlas-play = Fly this mission
golds-and-assisted = { $golds }, and { $assisted } assisted

ending = Ending
ending-title = Home at last
ending-complete = He has drawn the whole sky, one hop at a time, and tonight every picture is out to see him home. The carrot was worth it. Thank you for flying with him.
ending-unfinished = He went the long way, and the carrot was worth it. Thank you for flying with him. Some of the stars over his barn are still only stars: gold will show what they are.
ending-atlas = Open the atlas

music = Music

export-gif = The run as an animated GIF
gif-saving = Drawing the animation…
gif-cancel = Cancel
gif-totals = { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }, distance { $distance }
