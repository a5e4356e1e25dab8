"""All of Telegram: handlers, screens, pictures, delivery and translations."""
