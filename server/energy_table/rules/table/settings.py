"""The table's own settings."""

from energy_protocol.commands.table import ChangeSettings, PauseComputer, SetBackground
from energy_table.rules.model import merging
from energy_table.rules.model.game import Game
from energy_table.values import replace


def change_settings(game: Game, command: ChangeSettings) -> None:
    table = game.state.table
    wanted, names = command.settings, command.settings.model_fields_set
    if command.base is not None:
        merging.require_no_clash("name", command.base.name, command.name, table.name)
        wanted = merging.merged_model(command.base.settings, wanted, table.settings, names)
    given = {name: getattr(wanted, name) for name in sorted(names)}
    changed = {name: value for name, value in given.items() if value != getattr(table.settings, name)}
    settings = table.settings.model_copy(update=changed)
    game.set_table(replace(table, name=command.name or table.name, settings=settings))
    if changed:
        game.tell({"type": "settings_changed", "settings": list(changed)})


def set_background(game: Game, command: SetBackground) -> None:
    table = replace(game.state.table, background=command.image, background_metres=command.width_metres)
    game.set_table(table)


def pause_computer(game: Game, command: PauseComputer) -> None:
    game.set_table(replace(game.state.table, computer_paused=command.paused))
