"""Durak at a table: `bot.engine` and `bot.ai` behind the protocol of games."""
