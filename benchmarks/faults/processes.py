"""Commands in a fork of this process, so that a kill lands in their work and not in Python's start-up."""

import fcntl
import os
import signal
import struct
import sys
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from app.cli import run

Command = Sequence[object]

_WRITE_LOCK_BYTE = 120  # of the -shm file, in SQLite's WAL format
_FLOCK = struct.Struct("hhqqi")
_SECONDS_TO_LEAVE = 30


class Child:
    """Runs commands in turn until one fails. It leads a process group, which its workers inherit."""

    def __init__(self, library: Path, commands: Sequence[Command]) -> None:
        self._printed, self._warned = TemporaryFile(), TemporaryFile()  # noqa: SIM115
        self.status: int | None = None
        sys.stdout.flush()
        self.pid = os.fork()
        if not self.pid:
            os._exit(self._work(library, commands))

    def has_ended(self, wait: bool = False) -> bool:
        if self.status is None:
            pid, status = os.waitpid(self.pid, 0 if wait else os.WNOHANG)
            self.status = os.waitstatus_to_exitcode(status) if pid else None
        return self.status is not None

    def require_success(self) -> None:
        if self.has_ended(wait=True) and self.status:
            self._warned.seek(0)
            raise ChildProcessError(self._warned.read().decode())

    def freeze(self) -> None:
        os.kill(self.pid, signal.SIGSTOP)
        os.waitid(os.P_PID, self.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)

    def kill(self) -> bool:
        """Returns whether it was still at work. Its workers are not told."""
        os.kill(self.pid, signal.SIGKILL)
        return self.has_ended(wait=True) and self.status == -signal.SIGKILL

    def printed(self) -> list[str]:
        """By each command that has begun."""
        self._printed.seek(0)
        return self._printed.read().decode().split("\0")[1:]

    def _work(self, library: Path, commands: Sequence[Command]) -> int:
        try:
            os.setpgid(0, 0)
            os.dup2(self._printed.fileno(), 1)
            os.dup2(self._warned.fileno(), 2)
            for command in commands:
                os.write(1, b"\0")
                try:
                    run(["--library", str(library), *map(str, command)])
                except SystemExit as end:
                    if end.code:
                        return 1
        except BaseException:
            traceback.print_exc()
            return 1
        return 0


def is_being_written(library: Path) -> bool:
    """Whether another process is in a write transaction. Asking drops this process's own locks on the library."""
    try:
        with Path(f"{library}-shm").open("rb") as index:
            answer = fcntl.fcntl(index, fcntl.F_GETLK, _FLOCK.pack(fcntl.F_WRLCK, 0, _WRITE_LOCK_BYTE, 1, 0))
    except FileNotFoundError:
        return False
    return bool(_FLOCK.unpack(answer)[0] != fcntl.F_UNLCK)


def members(group: int) -> list[int]:
    """The living processes of a group."""
    found = []
    for stat in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _, its_group = (stat / "stat").read_text().rpartition(")")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                found.append(int(stat.name))
    return found


def left_behind(group: int, seconds: float = _SECONDS_TO_LEAVE) -> list[int]:
    """The processes that don't end by themselves, which are then killed."""
    deadline = time.monotonic() + seconds
    while (left := members(group)) and time.monotonic() < deadline:
        time.sleep(0.01)
    if left:
        os.killpg(group, signal.SIGKILL)
    return left
