"""What Qt needs of a Linux system, checked first because Qt itself would abort with a page of text."""

import ctypes
import os
import sys

from core.errors import SinceThenError

# Each shared library, and its package on Debian and Ubuntu.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def check_system() -> None:
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    needed = _ALWAYS | _FOR_X11 if platform == "xcb" else _ALWAYS
    if missing := [package for library, package in needed.items() if not _loads(library)]:
        raise SinceThenError(f"Qt needs system libraries. On Debian or Ubuntu: sudo apt install {' '.join(missing)}")
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise SinceThenError("There is no display to open the window on. For the commands, see: sincethen --help")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
