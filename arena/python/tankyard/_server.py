"""The process that plays one environment's battles."""

import json
import os
import subprocess
import warnings
import weakref
from collections.abc import Sequence
from typing import Any

from . import _native
from ._errors import ArenaError, InputError
from ._programs import error_for, program


class Server:
    """One tankyard-env process, and the memory that it shares. It ends with this object or this process."""

    def __init__(self, arguments: Sequence[str], battles: int, seats: int, opponents: int,
                 controls: _native.Controls) -> None:
        self._owner = os.getpid()
        self._is_answered = True
        self._messages, self._log = _MemoryFile(), _MemoryFile()
        memory = _MemoryFile()
        self.channel = _native.Channel(memory.number, battles, seats, opponents, controls)
        # In a session of its own, Ctrl-C interrupts the caller and leaves the battles as they are.
        self._process = subprocess.Popen(
            [program("tankyard-env"), f"--exchange={memory.number}", *arguments], bufsize=0, stdin=subprocess.PIPE,
            stdout=self._messages.number, stderr=self._log.number, pass_fds=[memory.number], start_new_session=True)
        self.close = weakref.finalize(self, _stop, self._process, self._owner)
        try:
            self.ask(_native.Request.start)
        except BaseException:
            self.close()
            raise
        if log := self._log.take().strip():
            warnings.warn(log, stacklevel=5)

    def is_running(self) -> bool:
        return os.getpid() != self._owner or self._process.poll() is None

    def settle(self) -> None:
        """Waits for a request that an exception cut short. Until then the server may still use the arrays."""
        if os.getpid() != self._owner:
            raise ArenaError("this environment belongs to the process that made it; make a new one after a fork")
        if not self._is_answered:
            self._await_answer()

    def ask(self, request: _native.Request) -> list[dict[str, Any]]:
        """Returns the faults that the request brought to light. Call settle() before writing to the arrays."""
        self._is_answered = False
        try:
            if not self.channel.ask(request):
                self._await_answer()
        except ValueError as error:
            raise InputError(str(error)) from None
        self._is_answered = True
        return self._take_messages() if self.channel.take_has_messages() else []

    def _await_answer(self) -> None:
        while not self.channel.wait():
            if (status := self._process.poll()) is not None:
                raise error_for(status, self._log.read())
        self._is_answered = True

    def _take_messages(self) -> list[dict[str, Any]]:
        messages = [json.loads(line) for line in self._messages.take().splitlines()]
        for message in messages:
            if "error" in message:
                raise error_for(2 if message["is_input"] else 1, message["error"])
        return messages


class _MemoryFile:
    """Unlike a pipe, it never blocks its writer."""

    def __init__(self) -> None:
        self.number = _native.memory_file()
        weakref.finalize(self, os.close, self.number)

    def read(self) -> str:
        return os.pread(self.number, os.fstat(self.number).st_size, 0).decode(errors="replace")

    def take(self) -> str:
        text = self.read()
        os.ftruncate(self.number, 0)
        return text


def _stop(process: "subprocess.Popen[bytes]", owner: int) -> None:
    if os.getpid() != owner:
        return
    try:
        # A byte, and not just the end of the pipe, which a forked process may be holding open.
        process.communicate(b"\n", timeout=10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
