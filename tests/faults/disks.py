"""Real ways for a folder to refuse writes, each for the length of a `with` block."""

import ctypes
import os
import resource
import subprocess
from contextlib import contextmanager, suppress

import pytest

_CAPABILITIES_VERSION, _OVERRIDE_PERMISSIONS = 0x20080522, 1 << 1
_SET_SECURE_BITS, _NO_ROOT = 28, 1


@contextmanager
def small_disk(folder):
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder], capture_output=True).returncode:
        pytest.skip("Mounting a tmpfs is not allowed here.")
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(folder, free=0):
    filler = folder / "filler"
    with filler.open("wb", buffering=0) as file:
        with suppress(OSError):
            while True:
                file.write(bytes(4096))
        file.truncate(file.tell() - free)
    yield
    filler.unlink()


def files_limited_to(size):
    """For `preexec_fn`."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@contextmanager
def read_only(*paths):
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def bound_by_permissions():
    """Root gives up its right to ignore them, in this thread and in the threads and processes that it starts."""
    libc = ctypes.CDLL(None, use_errno=True)
    header, held = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, held) == 0, os.strerror(ctypes.get_errno())
    fewer = (ctypes.c_uint32 * 6)(held[0] & ~_OVERRIDE_PERMISSIONS, *held[1:])
    assert libc.capset(header, fewer) == 0
    libc.prctl(_SET_SECURE_BITS, _NO_ROOT, 0, 0, 0)  # or a new process would get it back; only root may, or needs to
    try:
        yield
    finally:
        libc.prctl(_SET_SECURE_BITS, 0, 0, 0, 0)
        libc.capset(header, held)
