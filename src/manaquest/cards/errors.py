"""The one kind of error that is the user's to mend."""


class InputError(Exception):
    """Bad input. The message says where, what and how to mend it, and is shown as it is."""
