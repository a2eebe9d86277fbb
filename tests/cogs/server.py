"""A simulated server with the real bot in it, and people who use it as they would Discord."""

import sqlite3
from contextlib import closing

import discord

from bot.client import create_bot
from bot.demo import SimulatedClock

NAMES = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit"]


class Seen:
    """A message as someone reads it."""

    def __init__(self, message):
        self.message, self.id = message, message.id
        self.parts = list(_walk(message.components))
        self.text = "\n".join(p.content for p in self._of(discord.components.TextDisplay))
        self.buttons = {button.label: button.custom_id for button in self._of(discord.Button)}
        self.menus = self._of(discord.SelectMenu)
        galleries = self._of(discord.components.MediaGalleryComponent)
        self.alt = " ".join(item.description for each in galleries for item in each.items)
        self.private = message.flags.ephemeral

    def _of(self, kind):
        return [part for part in self.parts if isinstance(part, kind)]

    @property
    def everything(self):
        """All that a modified client could read from it."""
        return repr([component.to_dict() for component in self.message.components])


def _walk(components):
    for component in components:
        yield component
        yield from _walk(getattr(component, "children", ()))


class Person:
    def __init__(self, server, actor):
        self.server, self.actor, self.id, self.name = server, actor, actor.id, actor.name

    async def slash(self, name, /, channel=None, **options):
        return self._answer(await self.actor.slash(channel or self.server.channel, name, **options))

    async def move(self, choice):
        return await self.slash("move", choice=choice)

    async def suggestions(self, typed="", command="move", option="choice", **filled):
        found = await self.actor.autocomplete(self.server.channel, command, option, typed, **filled)
        return {entry["name"]: entry["value"] for entry in found}

    async def press(self, seen, label):
        return self._answer(await self.actor.click(seen.message, custom_id=seen.buttons[label]))

    async def choose(self, seen, *labels):
        """Pick these entries from whichever of the message's menus has them."""
        for menu in seen.menus:
            values = {option.label: option.value for option in menu.options}
            if set(labels) <= set(values):
                return await self.select(seen, menu, [values[label] for label in labels])
        raise AssertionError(f"no menu offers {labels}")

    async def select(self, seen, menu, values):
        return self._answer(await self.actor.select(seen.message, values, custom_id=menu.custom_id))

    async def say(self, text):
        await self.actor.send(self.server.channel, text)

    @property
    def panel(self):
        """Their newest private message with the table's controls on it."""
        for channel in dict.fromkeys([self.server.channel, self.server.home]):
            for message in reversed(channel.history(viewer=self.actor)):
                if message.flags.ephemeral and "sheet:" in (seen := Seen(message)).everything:
                    return seen
        return None

    @property
    def last_private(self):
        history = self.server.channel.history(viewer=self.actor)
        return Seen([message for message in history if message.flags.ephemeral][-1])

    def _answer(self, result):
        assert result.acknowledged
        answer = result.followups[-1] if result.followups else result.response
        return answer and Seen(answer.message)


class Server:
    def __init__(self, env, settings):
        self.env, self.settings = env, settings
        self.guild = env.create_guild()
        self.home = self.channel = self.guild.create_text_channel("games")
        self.people = [self.add_person(name) for name in NAMES]

    def add_person(self, name, guild=None, nick=None, **permissions):
        guild = guild or self.guild
        rights = discord.Permissions(**permissions)
        roles = [guild.create_role(name, permissions=rights)] if permissions else []
        return Person(self, guild.add_member(self.env.create_user(name), roles=roles, nick=nick))

    async def restart(self, down_for=0):
        if down_for:
            await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
            await self.wait(down_for)
        self.bot = create_bot(self.settings, SimulatedClock(self.env))
        await self.env.restart_bot(self.bot)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def start(self, game, players, **options):
        """Open a table, have the others join, and start. Follows the table into a thread."""
        host, *others = people = self.people[:players]
        await host.slash("play", game=game, **options)
        for person in others:
            await person.slash("join")
        await host.slash("start")
        self.channel = (self.home.threads or [self.home])[-1]
        return people

    async def snapshot(self):
        return (await self.bot.hall.get(self.query("SELECT max(id) FROM tables")[0][0])).snapshot

    def query(self, sql):
        with closing(sqlite3.connect(self.settings.database)) as connection, connection:
            return connection.execute(sql).fetchall()

    @property
    def stored(self):
        return self.query("SELECT record, save FROM tables")

    @property
    def public(self):
        history = self.channel.history()
        return [Seen(m) for m in history if m.components and not m.flags.ephemeral]

    @property
    def table(self):
        return [seen for seen in self.public if {"Rules", "Start", "Rematch"} & set(seen.buttons)][
            -1
        ]
