"""The bot as a process of its own: starting it, stopping it and measuring it."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from standin.api import TOKEN
from standin.server import PATIENCE, StandIn, until

_ROOT = Path(__file__).resolve().parent.parent


class BotProcess:
    """Leaving its `async with` kills whatever is still running."""

    def __init__(
        self, discord: StandIn, folder: Path, module: str = "standin.launcher", **settings: object
    ) -> None:
        self.discord = discord
        self.folder = folder
        self.database = folder / "gamenight.db"
        self.token = TOKEN
        self.settings = settings
        self.output = ""
        """All that it has printed and logged, over every start."""
        self._module = module
        self._process: asyncio.subprocess.Process | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self.running:
            await self.kill()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def pid(self) -> int:
        assert self._process is not None
        return self._process.pid

    @property
    def errors(self) -> list[str]:
        return re.findall(r"^(?:\S+ \S+ (?:ERROR|CRITICAL) |Traceback).*", self.output, re.M)

    def _environment(self) -> dict[str, str]:
        ours = ("GAMENIGHT_", "DISCORD_")
        return {
            **{name: value for name, value in os.environ.items() if not name.startswith(ours)},
            **{f"GAMENIGHT_{name.upper()}": str(value) for name, value in self.settings.items()},
            "DISCORD_TOKEN": self.token,
            "PYTHONPATH": str(_ROOT),
        }

    async def launch(self) -> None:
        self._process = await self._spawn(self._module, str(self.discord.port))
        self._reading = asyncio.create_task(self._read(self._process))

    async def start(self) -> None:
        """Launch it, and wait until it is on the gateway."""
        gateway = self.discord.gateway
        before = gateway.sign_ins
        await self.launch()
        await until(lambda: gateway.sign_ins > before or self._reading.done())
        if gateway.sign_ins == before:
            raise RuntimeError(f"the bot didn't start:\n{self.output[-2000:]}")

    async def back_up(self, copy: Path) -> tuple[int | None, str]:
        """Run `gamenight backup` beside it, with the same settings."""
        command = await self._spawn("bot", "backup", str(copy))
        printed, _ = await command.communicate()
        return command.returncode, printed.decode()

    async def exit_code(self) -> int:
        assert self._process is not None
        async with asyncio.timeout(PATIENCE):
            await self._reading
            return await self._process.wait()

    async def terminate(self) -> int:
        assert self._process is not None
        self._process.terminate()
        return await self.exit_code()

    async def kill(self) -> None:
        assert self._process is not None
        self._process.kill()
        await self.exit_code()

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads, in and out of the kernel. Linux only, as is `megabytes`."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    async def _spawn(self, module: str, *arguments: str) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, *arguments),
            cwd=self.folder,
            env=self._environment(),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def _read(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout is not None
        while chunk := await process.stdout.read(1 << 16):
            self.output += chunk.decode(errors="replace")


@asynccontextmanager
async def fresh_bot(seed: int = 0, **settings: object) -> AsyncIterator[BotProcess]:
    """A bot that has yet to start, with a stand-in and a folder of its own."""
    with TemporaryDirectory() as folder:
        async with (
            StandIn.open(seed) as discord,
            BotProcess(discord, Path(folder), "standin.launcher", **settings) as bot,
        ):
            yield bot
