"""Joins the screens: which one shows an update, and which ones a button may open."""

from typing import Any

from cardhall_client.kiosk.screens.account import CreateAccountScreen, SignInScreen
from cardhall_client.kiosk.screens.blackjack import TableScreen
from cardhall_client.kiosk.screens.daily import DailyScreen
from cardhall_client.kiosk.screens.leaderboards import LeaderboardsScreen
from cardhall_client.kiosk.screens.lobby import LobbyScreen
from cardhall_client.kiosk.screens.move_to_phone import MoveToPhoneScreen
from cardhall_client.kiosk.screens.player import PlayerScreen
from cardhall_client.kiosk.screens.review import GamesScreen, LastHandScreen, review_screen_for
from cardhall_client.kiosk.screens.solo import SoloScreen
from cardhall_client.kiosk.screens.staff import StaffPinScreen
from cardhall_client.kiosk.screens.tournament import watching
from cardhall_client.kiosk.screens.tournament.race import RaceScreen
from cardhall_client.kiosk.screens.tournament.setup import SetupScreen
from cardhall_client.kiosk.screens.wall import BetweenGamesScreen, WallTournamentScreen
from cardhall_client.kiosk.ui.screen import Routes, Screen
from cardhall_client.text.tournaments import has_deal_in_play
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import SeatOwn, SoloView, TableView, TournamentTable, TournamentView


def screen_for(update: Update) -> type[Screen[Any]]:
    return wall_screen_for(update) if update.on_wall else player_screen_for(update)


def player_screen_for(update: Update) -> type[Screen[Any]]:
    match update.view:
        case TableView(tournament=TournamentTable(final=True)) if not isinstance(update.own, SeatOwn):
            return WallTournamentScreen
        case TableView():
            return TableScreen
        case SoloView():
            return SoloScreen
        case TournamentView(phase="waiting"):
            return watching.WaitingRoomScreen
        case TournamentView(phase="racing"):
            return RaceScreen if has_deal_in_play(update.view, update.own) else watching.SpectatingScreen
        case TournamentView(phase="break"):
            return watching.StandingsScreen
        case TournamentView():
            return watching.PodiumScreen
        case _:
            return LobbyScreen


def wall_screen_for(update: Update) -> type[Screen[Any]]:
    match update.view:
        case TournamentView() | TableView(tournament=TournamentTable()):
            return WallTournamentScreen
        case TableView():
            return TableScreen
        case _:
            return BetweenGamesScreen


ROUTES = Routes(
    screen_for=screen_for,
    sign_in=SignInScreen,
    create_account=CreateAccountScreen,
    staff_pin=StaffPinScreen,
    player_page=PlayerScreen,
    move_to_phone=MoveToPhoneScreen,
    leaderboards=LeaderboardsScreen,
    daily=DailyScreen,
    new_tournament=SetupScreen,
    past_games=GamesScreen,
    last_hand=LastHandScreen,
    review=review_screen_for,
)
