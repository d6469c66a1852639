"""What Termcade adds to a hosted Python program. It loads at every start, so it imports little."""


class StandIn:
    """Replaces a built-in function. Like one, it does not become a method when it is put on a class."""

    def __init__(self, module, replacement):
        original = getattr(module, replacement.__name__)
        self.__wrapped__ = original
        self.__module__ = module.__name__
        self._replacement = replacement
        for name in ("__name__", "__qualname__", "__doc__"):
            setattr(self, name, getattr(original, name))

    def __call__(self, *args, **keywords):
        try:
            return self._replacement(*args, **keywords)
        except BaseException as error:
            # A traceback should end in the program's own code.
            error.__traceback__ = None
            raise

    def __reduce__(self):
        """It is pickled by name, as for multiprocessing."""
        return self.__name__
