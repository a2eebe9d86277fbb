"""Learning: `/help`, `/rules` and `/card`."""

from dataclasses import dataclass
from functools import cached_property

import discord
from discord import app_commands

from cogs.desk import ServedCog, pressed, served
from cogs.naming import GAME_CHOICES, game_named
from cogs.replies import Reply
from cogs.screens.layout import MOST_OPTIONS, Button, Picture, Screen, control, rows
from cogs.screens.text import TEXT_ROOM, plain
from games.catalog import all_games
from games.engine import AnyGame, CardEntry, Refused, clipped, listed
from games.engine.spelling import Index
from rendering.catalog import renderer_for

_HELP = """\
## Game Night
**Start**: `/play` opens a table. Friends press Join, or you add computers. Then `/start`.
**Play**: your private panel shows your hand and your choices. Press one, or use `/move`.
**Lost it?** `/hand` brings back your panel, and `/board` the table.
**Go**: `/leave` hands your seat to a computer until you `/join` again. `/stop` closes a table.
**Learn**: `/rules` for a game, `/card` for any card.
**Compete**: `/leaderboard` ranks this server, and `/profile` shows one player.
**Look back**: `/history` lists finished games, and `/replay` steps through one.
**Your data**: `/privacy` shows, exports or erases it.
**Manage**: `/settings` and `/season`."""


@dataclass(frozen=True, slots=True)
class _Card:
    game: AnyGame
    entry: CardEntry

    @property
    def listing(self) -> str:
        return clipped(f"{self.entry.name} · {self.game.title}", 100)


class Learn(ServedCog):
    @app_commands.command(name="help", description="How Game Night works")
    @served
    async def show_help(self, reply: Reply) -> None:
        await reply.send(Screen([_HELP, *_game_list()]))

    @app_commands.command(description="How to play a game")
    @app_commands.describe(game="Leave it out for the game in this channel")
    @app_commands.choices(game=GAME_CHOICES)
    @served
    async def rules(self, reply: Reply, game: str | None = None) -> None:
        here = await self._game_here(reply.interaction)
        chosen = game_named(game) if game else here
        await reply.send(_rules_screen(chosen, 0) if chosen else Screen(_game_list()))

    @pressed("rules")
    async def open_rules(self, reply: Reply, game: str, page: str) -> None:
        await reply.send(_rules_screen(game_named(game), int(page)))

    @pressed("page")
    async def turn_page(self, reply: Reply, game: str, page: str) -> None:
        await reply.update(_rules_screen(game_named(game), int(page)))

    @app_commands.command(description="Look up a card")
    @app_commands.describe(name="Any card of any game")
    @served
    async def card(self, reply: Reply, name: app_commands.Range[str, 1, 200]) -> None:
        here = await self._game_here(reply.interaction)
        found = self._cards.exactly(name) or self._cards.loosely(name)
        found = [card for card in found if card.game is here] or found
        typed = f"“{clipped(' '.join(name.split()), 60)}”"
        if not found:
            raise Refused(f"I know no card called {typed}. Start typing to see the list.")
        if len({card.listing for card in found}) > 1:
            examples = [card.listing for card in found[:5]] + ["another"] * (len(found) > 5)
            raise Refused(f"{typed} could be {listed(examples, 'or')}. Which one?")
        await reply.send(_card_screen(found[0]))

    @card.autocomplete("name")
    async def _names(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        here = await self._game_here(interaction)
        found = [*self._cards.exactly(typed), *self._cards.loosely(typed)]
        found.sort(key=lambda card: card.game is not here)
        names = list(dict.fromkeys(card.listing for card in found))
        return [app_commands.Choice(name=name, value=name) for name in names[:MOST_OPTIONS]]

    @cached_property
    def _cards(self) -> Index[_Card]:
        cards = [
            _Card(game, entry)
            for game in all_games().values()
            for entry in game.wording.cards(self.bot.shelf.of(game))
        ]
        return Index(cards, lambda card: (card.entry.name, *card.entry.aliases, card.listing))

    async def _game_here(self, interaction: discord.Interaction) -> AnyGame | None:
        place = (interaction.guild_id or 0, interaction.channel_id or 0, interaction.user.id)
        try:
            return (await self.bot.hall.at(*place)).game
        except Refused:
            return None


def _game_list() -> list[str | tuple[Button, ...]]:
    games = all_games().values()
    text = "\n".join(f"{g.emoji} **{g.title}** · {g.blurb.splitlines()[0]}" for g in games)
    buttons = (Button(f"{g.title} rules", control("rules", g.name, 0)) for g in games)
    return [text, *rows(buttons)]


def _rules_screen(game: AnyGame, number: int) -> Screen:
    pages = game.wording.pages
    page = pages[number % len(pages)]
    sections = (f"**{heading}**\n{plain(text)}" for heading, text in page.sections.items())
    others = (
        Button(other.title, control("page", game.name, index))
        for index, other in enumerate(pages)
        if other is not page
    )
    heading = f"## {game.emoji} {game.title}: {page.title}"
    return Screen([heading, "\n".join(sections), f"-# {game.credit}", *rows(others)])


def _card_screen(card: _Card) -> Screen:
    entry = card.entry
    picture = Picture(f"{entry.name}. {entry.text}", renderer_for(card.game).card, (entry.face,))
    text = (
        f"### {plain(entry.name)}\n-# {card.game.title} · {plain(entry.kind)}\n{plain(entry.text)}"
    )
    return Screen([picture, clipped(text, TEXT_ROOM)])
