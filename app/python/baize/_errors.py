class Error(Exception):
    """All that Baize raises: a model that failed, a file that could not be written, or an InputError."""


class InputError(Error, ValueError):
    """A shot, file or argument that is not valid, or an action that a match refuses. Nothing was changed."""
