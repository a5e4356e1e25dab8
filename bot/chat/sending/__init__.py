"""Getting messages to Telegram: pacing and retrying. Knows no table."""
