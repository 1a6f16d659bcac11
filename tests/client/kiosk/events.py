"""Updates of knockouts and open events as the dealer sends them, and screens opened on them."""

from msgspec.structs import replace

from cardhall_client.kiosk.routes import player_screen_for
from cardhall_client.kiosk.ui.scene import Label, Picture
from cardhall_shared.protocol import views
from cardhall_shared.solitaire.board import deal_from_seed
from cardhall_shared.solitaire.rules import PRESETS
from tests.client.kiosk.boards import tournament, update_with
from tests.client.kiosk.scenes import NotingHost, area_for, targets
from tests.support.decks import winnable

SEED, LINE = winnable(to_the_last_card=True)


def changed(update, **parts):
    return replace(update, view=replace(update.view, **parts))


def owning(update, **parts):
    return replace(update, own=replace(update.own, **parts))


def restated(update, change):
    """With `change` made to every standing, the viewer's own among them."""
    update = changed(update, standings=tuple(map(change, update.view.standings)))
    return owning(update, standing=change(update.own.standing)) if update.own else update


def closed(update, seconds=30):
    """With the replay and the progress that come once a deal is over."""
    deal, leaders = deal_from_seed(SEED), update.view.standings[:4]
    replay = views.Replay(leaders[0].player, PRESETS["house"], deal.tableau, deal.stock, tuple(LINE))
    progress = tuple(
        views.Progress(each.player, tuple((n * 2500 * (3 + each.place), n) for n in range(1, each.home)))
        for each in leaders
    )
    update = changed(update, replay=replay, progress=progress if update.view.phase == "finished" else ())
    return replace(update, clock=views.ClockView(seconds * 1000, seconds * 1000))


def knockout(phase, entrants, going_on, *, by_draw=False, **options):
    still_in = 2 * going_on if phase == "racing" else going_on

    def judged(standing):
        state = standing.state if phase == "racing" else "out_of_time"
        state = "eliminated" if standing.place > still_in else state
        return replace(standing, state=state, by_draw=by_draw and standing.place in (going_on, going_on + 1))

    update = restated(tournament(phase, entrants, **options), judged)
    boards = update.view.boards[:still_in]
    return changed(update, format="knockout", host=None, going_on=going_on, boards=boards)


def open_event(entrants, *, begun=0, **options):
    update = changed(
        tournament("racing", entrants, **options), format="open", host=None, deal=0, can_join=True
    )
    if own := update.own:
        can_start = own.standing.state != "playing" and begun < update.view.deals
        update = owning(update, deal=begun, can_start=can_start, game=own.game if begun else None)
    is_playing = own and own.standing.state == "playing"
    return update if is_playing else replace(update, clock=views.ClockView(9_000_000, 10_800_000))


def paused(update):
    update = replace(changed(update, paused=True, boards=()), clock=None)
    return owning(update, game=None, can_start=False) if update.own else update


def busy_lobby(name="Friday knockout"):
    summary = views.TournamentSummary(7, None, "house", 1, 300_000, "racing", 0, 12, None)
    deal_of_the_day = replace(summary, name="Deal of the day", format="open", closes_in_ms=9_000_000)
    coming = [views.ComingEvent(name, "knockout", "classic", ms, 4, "20:00") for ms in (600_000, 9**9)]
    leaders = tuple(views.Leader(place, f"Player {place}", 9 - place) for place in range(1, 6))
    boards = tuple(views.Leaderboard(contest, "week", leaders) for contest in ("titles", "house"))
    on_now = (replace(deal_of_the_day, can_join=True),)
    return update_with(views.LobbyView((), on_now, (), False, boards, tuple(coming * 3)))


def opened(update, screen_for=player_screen_for):
    screen = screen_for(update)(NotingHost(latest=update), update.view)
    screen.show(update.view, ())
    return screen


def scene_of(screen, size=(1920, 1080)):
    return list(screen.layout(area_for(size)))


def show(screen, update):
    screen.host.latest = update
    screen.show(update.view, ())
    return scene_of(screen)


def words(scene):
    """Those of labels, and those lettered on sliding rows."""
    lettered = [e.art.arguments[0] for e in scene if isinstance(e, Picture) and e.art.arguments]
    return [e.text for e in scene if isinstance(e, Label)] + [w for w in lettered if isinstance(w, str)]


def tap(screen, name):
    targets(scene_of(screen))[name].action()
