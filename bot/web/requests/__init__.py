"""The handlers of the app's requests, by subject. `bot.web.routes` lists them."""
