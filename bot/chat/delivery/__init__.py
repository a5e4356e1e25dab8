"""Getting messages to Telegram: pacing, retrying, and keeping each screen at the newest state."""
