"""The three ways in which storage can fail."""


class StorageError(Exception):
    """The database cannot be read or written now. The message is one line and holds no stored value."""


class ConflictError(Exception):
    """Another writer got there first; nothing was written."""


class AlreadyHandledError(Exception):
    """This update has taken effect before; nothing was written."""
