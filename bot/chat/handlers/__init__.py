"""Thin handlers: read the request, call one use case, say what came of it."""
