"""Lifestyle says what is affordable. Savings pay for each step above it."""

from energy_protocol.base import MAX_AMOUNT
from energy_protocol.commands.campaign import Borrow, Purchase, Repay
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.characters import record
from energy_table.rules.model.characters import Character
from energy_table.rules.model.game import Game
from energy_table.values import replace

STEP_PRICES = (0, 1, 2, 4, 8, 16)
DEBT_FOR_A_SAVING = 2


def price(character: Character, level: int) -> int:
    return sum(STEP_PRICES[record.lifestyle(character) + 1 : level + 1])


def _after_spending(game: Game, character_id: str, amount: int) -> Character:
    character = game.state.characters[character_id]
    if not game.settings.money:
        raise Refused(Reason.SWITCHED_OFF)
    if amount > character.savings:
        raise Refused(Reason.NOT_ENOUGH_SAVINGS, price=amount, savings=character.savings)
    return replace(character, savings=character.savings - amount)


def purchase(game: Game, command: Purchase) -> None:
    cost = price(game.state.characters[command.character], command.level)
    event = record.change(game, _after_spending(game, command.character, cost), "purchase")
    if command.name:
        event["item"] = command.name


def borrow(game: Game, command: Borrow) -> None:
    debtor = _after_spending(game, command.character, -command.amount)
    debts = debtor.debts + DEBT_FOR_A_SAVING * command.amount
    if max(debts, debtor.savings) > MAX_AMOUNT:
        raise Refused(Reason.TOO_MANY, limit=MAX_AMOUNT, what="debts")
    record.change(game, replace(debtor, debts=debts), "loan")


def repay(game: Game, command: Repay) -> None:
    """Repays a debt from savings. The GM records a debt paid in kind with `adjust_character`."""
    amount = min(command.amount, game.state.characters[command.character].debts)
    debtor = _after_spending(game, command.character, amount)
    if not amount:
        raise Refused(Reason.ALREADY_DONE)
    record.change(game, replace(debtor, debts=debtor.debts - amount), "repayment")
