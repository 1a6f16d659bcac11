// What a table explains when asked: its rules, its shoe, and another player's seat.

import { cardPicture } from "../shell/cards.js";
import { dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { _, chipsText, playerName } from "../shell/words.js";
import { sum } from "./playback.js";

/** @param {Wire.TableView} view */
export function showGuide(view) {
  /** @type {(title: string, text: string) => import("../shell/dom.js").Child} */
  const lesson = (title, text) => h("div", null, h("h3.accent", null, title), h("p.small", null, text));
  const pays = view.side_bets.map(({ words }) => lesson(words.name, words.pays));
  dialog(_("How to play blackjack"), [
    lesson(
      _("Beat the dealer"),
      _("Get closer to 21 than the dealer, without going over. Picture cards count 10."),
    ),
    lesson(
      _("Aces"),
      _("An ace counts 11, and the hand is soft, until that would bust it. Then it counts 1."),
    ),
    lesson(
      view.words.pays,
      _("An ace and a ten-value card, as your first two cards. Other wins pay 1 to 1."),
    ),
    lesson(
      _("Insurance pays 2 to 1"),
      _("When the dealer shows an ace, half your bet says that the dealer has blackjack."),
    ),
    pays,
    view.tournament
      ? lesson(
          view.tournament.words.goal,
          _("Everyone must bet, in turn, and a bet is final. The first seat moves on by one each round."),
        )
      : lesson(
          _("Betting behind"),
          _(
            "You follow every split, double, surrender and insurance. If you cannot pay, your bet stays as it is.",
          ),
        ),
    h("p.soft.small", null, view.words.small_print),
  ]);
}

/** @param {Wire.ShoeView} shoe */
export function showShoe(shoe) {
  dialog(_("The shoe"), [
    h(
      "p",
      null,
      _(
        "These cards were shuffled before the first of them was dealt. This seal was worked out from their order:",
      ),
    ),
    h("p.seal", { "data-name": "seal" }, shoe.commitment.replace(/.{8}/g, "$& ")),
    h(
      "p",
      null,
      _(
        "Moving even one card would change the seal. When the shoe is finished its shuffle is published, so that anyone can check it.",
      ),
    ),
    h("p.soft.small", null, shoe.words.left),
  ]);
}

/**
 * @param {Wire.TableView} view
 * @param {number} place
 */
export function showSeat(view, place) {
  const seat = view.seats.find((each) => each.place === place);
  const spot = view.spots.find(
    (each) => each.place === place && (!seat || each.player.id === seat.player.id),
  );
  const sitter = seat || spot;
  if (!sitter) return;
  const hands = (spot ? spot.hands : []).map((hand) => {
    const caption = hand.net === null ? hand.words.totals[hand.cards.length - 1] : hand.words.verdict;
    return h(
      "figure",
      null,
      h("div.spread", null, hand.cards.map(cardPicture)),
      h("figcaption.pill", null, caption),
    );
  });
  dialog(playerName(sitter.player), [
    h("div.examples", null, hands),
    seat && h("p.centred", null, _("{chips} chips", { chips: chipsText(seat.chips) })),
    h("p.centred.soft.small", null, backersText(view, [place])),
  ]);
}

/**
 * Who is betting behind these seats: on the cards in play, or else for the coming round.
 * @param {Wire.TableView} view
 * @param {number[]} places
 */
export function backersText(view, places) {
  /** @type {string[]} */
  const backers = [];
  /** @type {(player: Wire.PlayerView, bet: number) => unknown} */
  const add = (player, bet) => backers.push(`${playerName(player)} ${chipsText(bet)}`);
  if (view.phase === "betting") {
    for (const seat of view.seats)
      if (places.includes(seat.place)) seat.behind.forEach((each) => add(each.player, each.bet));
  } else {
    for (const spot of view.spots)
      if (places.includes(spot.place)) spot.behind.forEach((each) => add(each.player, sum(each.stakes)));
  }
  return backers.length ? _("Betting behind: {names}", { names: backers.join(", ") }) : "";
}
