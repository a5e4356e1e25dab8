"""The tables of Czech, Chinese and Polish Durak."""
