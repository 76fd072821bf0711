"""Asks a guest's name and drink, and leads the way. Run it beside `edgevox-ros run --robot scout --sim irsim`."""

import sys

from edgevox_ros.ros.client import Voice, connect

DRINKS = ["coffee", "tea", "orange juice", "water"]


def receive(voice: Voice) -> str:
    name = voice.ask("Welcome. What is your name?", "name", retries=2)
    if name.outcome != "answered":
        return "Nobody gave a name."
    drink = voice.ask(f"What would you like to drink, {name.answer}?", "choice", DRINKS, retries=2)
    if drink.outcome != "answered":
        return f"{name.answer} chose no drink."
    if voice.ask("Shall I show you to the kitchen?", "yes_no").answer != "yes":
        return f"{name.answer} is waiting for {drink.answer}."
    trip = voice.run("navigate_to", place="kitchen")
    if trip.outcome != "done":
        return f"The trip was {trip.outcome}."
    return f"{name.answer} is in the kitchen, and would like {drink.answer}."


if __name__ == "__main__":
    with connect(namespace=sys.argv[1] if len(sys.argv) > 1 else "") as voice:
        print(receive(voice))
