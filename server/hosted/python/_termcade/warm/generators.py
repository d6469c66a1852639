"""The random generators that libraries made in the parent. Each run must get numbers of its own from them."""
import gc
import os
import sys


class Generators:
    def __init__(self):
        self._standard = []
        self._numpy = []

    def find_new(self):
        """Looks among the objects that have been made since the last `gc.freeze`."""
        # Libraries such as Faker keep one of their own. Python reseeds the one behind random's functions.
        shared = getattr(sys.modules.get("random"), "_inst", None)
        self._standard += [each for each in _instances("random", "Random") if each is not shared]
        self._numpy += [(each, each.state) for each in _instances("numpy.random", "BitGenerator")]

    def reseed(self):
        for generator in self._standard:
            generator.seed()
        for generator, state in self._numpy:
            if state["bit_generator"] == "MT19937":
                # The kind behind numpy.random's functions. Making a new one would copy many more of the parent's pages.
                key = state["state"]["key"]
                memoryview(key).cast("B")[:] = os.urandom(key.nbytes)
                generator.state = state
            else:
                generator.state = type(generator)().state


def _instances(module, name):
    kind = getattr(sys.modules.get(module), name, None)
    return [each for each in gc.get_objects() if issubclass(type(each), kind)] if kind else []
