"""Getting updates from Telegram, and confirming each only once it is handled or stored."""
