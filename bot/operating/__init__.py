"""The operator's commands that span the database and Telegram."""
