"""Durak for Telegram."""
