"""The HTTP server, and the Mini App that it serves: a page, and a socket to the tables."""
