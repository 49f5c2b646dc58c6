"""A turn's prices, read as a client reads them."""

from energy_protocol.commands.actions import Attack


def expanded(prices):
    """Yields each attack that is priced, with the preview that it stands for."""
    for priced in prices["attacks"]:
        for target, price in priced["targets"].items():
            ladder = prices["ladders"][price["ladder"]] if "ladder" in price else []
            marks = price.get("marks", [{}] * len(ladder))
            quotes = [quote | its_marks for quote, its_marks in zip(ladder, marks, strict=True)]
            command = Attack(type="attack", target=target, tokens=0, **priced["attack"])
            yield command, price["preview"] | {"quotes": quotes}
