"""What Czech, Chinese and Polish Durak share: shuffles from a seed, one pile, turns, records and the search."""
