"""Getting updates from Telegram, and confirming each only after its effect is committed."""
