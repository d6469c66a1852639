"""Keeps the parent's memory shared. A fork that writes one byte to a page gets a copy of all 4 KB of it."""
from __future__ import annotations

import ctypes
import gc
import sys

# These releases never change a reference count once its first 32 bits have this value (PEP 683).
IMMORTAL = {(3, 12): 0xFFFFFFFF, (3, 13): 0xFFFFFFFF, (3, 14): 0xC0000000}.get(sys.version_info[:2])
# Python keeps objects of up to 512 bytes in pools, each for one size.
POOL_BYTES = 16384 if sys.version_info >= (3, 10) else 4096
BLOCK_SIZES = range(16, 513, 16)
GAP_SIZES = (2048, 512, 128, 24)

Code = type((lambda: None).__code__)
_c = ctypes.PyDLL(None)
for _function in (_c.PyObject_Malloc, _c.PyObject_Free, _c.malloc, _c.sbrk):
    _function.restype, _function.argtypes = ctypes.c_size_t, [ctypes.c_size_t]


def share_new_objects() -> None:
    """Readies what has been made since the last call. It is never freed afterwards."""
    # A debugging or free-threaded build lays its objects out in another way.
    if IMMORTAL and not sys.abiflags:
        _make_immortal()
    # A collection in a run would write to every object.
    gc.freeze()
    _fill_pools()
    _fill_heap()


def _make_immortal() -> None:
    """Merely using an object would change its reference count."""
    words = (ctypes.c_uint32 * (sys.maxsize // 4)).from_address(0)
    main = sys.modules["__main__"]
    # The program's own variables will be in __main__, and must be freed at its exit.
    mortal = {id(main), id(vars(main))}
    layer = gc.get_objects()
    while layer:
        layer = [each for each in layer if words[id(each) // 4] < IMMORTAL and id(each) not in mortal]
        for each in layer:
            words[id(each) // 4] = IMMORTAL
        # The collector does not list strings and code, nor show the keys of a dict or what code refers to.
        keys = [key for each in layer if type(each) is dict for key in each]
        parts = [part for each in layer if type(each) is Code for part in (each.co_consts, each.co_names)]
        layer = gc.get_referents(*layer) + keys + parts


def _fill_pools() -> None:
    """A fork would put its objects in the gaps among the parent's. With those taken, it gets pages of its own."""
    blocks = (ctypes.c_size_t * (POOL_BYTES // BLOCK_SIZES[0]))()
    for size in BLOCK_SIZES:
        count = 0
        # A pool with this much room is as good as new, so it is given back.
        while count < POOL_BYTES * 3 // 4 // size:
            block = _c.PyObject_Malloc(size)
            if block // POOL_BYTES != blocks[0] // POOL_BYTES:
                count = 0
            blocks[count] = block
            count += 1
        for index in range(count):
            _c.PyObject_Free(blocks[index])


def _fill_heap() -> None:
    """Does the same for larger objects, which the C library keeps."""
    _c.malloc_trim(0)
    top = _c.sbrk(0)
    for size in GAP_SIZES:
        while 0 < _c.malloc(size) < top - size:
            pass
