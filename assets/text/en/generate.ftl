difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
