"""What each card does when it is drawn."""

from dataclasses import replace

from .position import NEW_KEVLAR
from .state import DECK, DESTROYED, HANGRY, HUNTING, KEVLAR, RAMPAGE, WOLF_SCENT, State, Task


def drawn(state: State, card: str) -> State:
    """The state once the active player has drawn this card. An empty deck is shuffled again."""
    position, active = state.position, state.active
    team, place = position.mountaineers, state.deck.index(card)
    tasks: tuple[Task, ...] = ()
    if card == RAMPAGE:
        position = replace(position, rampage=True, scent=None)
    elif card == HANGRY:
        position = replace(position, hangry=True)
    elif card == WOLF_SCENT and team[active].is_climbing:
        position = replace(position, rampage=False, scent=team[active].cell)
    elif card == KEVLAR and team[active].is_climbing:
        position = position.changing(active, team[active]._replace(kevlar=NEW_KEVLAR))
    elif card == HUNTING:
        tasks = (Task("hunting", active),)
    elif card == DESTROYED:
        tasks = tuple(
            Task("landing", seat)
            for seat in (*range(active, len(team)), *range(active))
            if team[seat].is_climbing and team[seat].cell in position.doomed
        )
        position = cleared(state).position
    deck = state.deck[:place] + state.deck[place + 1 :] or DECK
    return replace(state, position=position, agenda=tasks + state.agenda, card=card, deck=deck)


def cleared(state: State) -> State:
    """Without the tiles that Destroyed removes. One that is stood on lasts until it is left."""
    position = state.position
    return replace(state, position=replace(position, tiles=set(position.tiles) - position.doomed))
