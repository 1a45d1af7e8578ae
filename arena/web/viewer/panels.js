// What stands around the field: the scoreboard, the news, and the chart of energy.

/**
 * The element that a page's template is known to hold.
 * @template {Element} Kind
 * @param {ParentNode} parent @param {string} selector @param {new () => Kind} kind @returns {Kind}
 */
function part(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/** Leaves the page alone if nothing changed. @param {Element} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

class Scoreboard {
  /** @param {HTMLElement} root @param {Battle} battle */
  constructor(root, battle) {
    this.battle = battle;
    this.list = part(root, ".sides", HTMLElement);
    const copyOf = (/** @type {string} */ selector) =>
      /** @type {HTMLElement} */ (part(root, selector, HTMLTemplateElement).content.children[0].cloneNode(true));
    this.sides = battle.sides.map((name) => {
      const side = copyOf("#side-template");
      Object.assign(part(side, ".who", HTMLElement), { textContent: name, title: name });
      return this.list.appendChild(side);
    });
    this.tanks = battle.seats.map((seat) => {
      const tank = copyOf("#tank-template");
      if (seat.name !== battle.sides[seat.side]) setText(part(tank, ".member", HTMLElement), seat.name);
      return this.sides[seat.side].appendChild(tank);
    });
  }

  /** @param {Frames} frames */
  paint(frames) {
    this.battle.seats.forEach((seat, index) => {
      const { colours } = frames.tanks[index];
      this.tanks[index].style.setProperty("--key", css(colours.key));
      if (this.sides[seat.side].querySelector(".tank") !== this.tanks[index]) return;
      const badge = part(this.sides[seat.side], "canvas", HTMLCanvasElement);
      const pen = freshPen(badge);
      pen.transform(badge.clientWidth / 50, 0, 0, -badge.clientWidth / 50, badge.clientWidth / 2, badge.clientHeight / 2);
      drawTank(pen, { x: -4, y: 0, body: 90, gun: 90, radar: 90 }, colours, seat);
    });
  }

  /** @param {Frames} frames @param {number} round From 0. @param {number} turn */
  show(frames, round, turn) {
    const now = this.battle.rounds[round];
    const over = now.ended && turn >= now.turns;
    const counted = over ? now : this.battle.rounds[round - 1];
    const scores = this.sides.map((_, side) => (counted?.scores[side] ?? 0) + (over ? 0 : frames.scores[side][turn]));
    const ranked = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
    this.sides.forEach((element, side) => {
      const wins = counted?.wins[side] ?? 0;
      setText(part(element, ".score", HTMLElement), scores[side].toFixed(0));
      setText(part(element, ".wins", HTMLElement), `${wins} won`);
      if (scores.length > 2) element.style.order = String(ranked.indexOf(side));
    });
    frames.tanks.forEach((tank, seat) => {
      const element = this.tanks[seat];
      const out = turn >= tank.deathTurn;
      const energy = out ? 0 : valueAt(tank.energy, turn);
      const { x, y } = poseAt(tank, turn);
      element.title = `At ${x}, ${y}`;
      element.style.setProperty("--energy", `${clamp((100 * energy) / tank.energy[0], 0, 100).toFixed(0)}%`);
      setText(part(element, ".energy", HTMLElement), out ? "out" : energy.toFixed(1));
    });
  }
}

/** @param {HTMLElement} list @param {RoundSummary} round @param {number} turn */
function showNews(list, round, turn) {
  const items = [...round.element.querySelectorAll("p")].filter((item) => Number(item.dataset.turn) <= turn).slice(-4);
  if (list.textContent === items.map((item) => item.textContent).join("")) return;
  list.replaceChildren(...items.map((item) => item.cloneNode(true)));
}

/** What to say over the field once a round has ended. @param {Battle} battle @param {number} round From 0. */
function verdictOf({ rounds, roundCount, sides }, round) {
  const { ended, scores, wins } = rounds[round];
  if (!ended || (round === rounds.length - 1 && rounds.length < roundCount)) return "The recording ends here";
  if (round < rounds.length - 1) {
    const winner = wins.findIndex((count, side) => count > (rounds[round - 1]?.wins[side] ?? 0));
    return winner < 0 ? `Nobody wins round ${round + 1}` : `${sides[winner]} wins round ${round + 1}`;
  }
  const [best, second = 0] = [...scores].sort((a, b) => b - a);
  return best === second ? "The battle is a draw" : `${sides[scores.indexOf(best)]} wins the battle, ${best.toFixed(0)} to ${second.toFixed(0)}`;
}

/** @param {HTMLCanvasElement} canvas @param {Frames} frames @param {number} turns */
function drawEnergyChart(canvas, frames, turns) {
  const pen = freshPen(canvas);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const most = frames.tanks.reduce((all, tank) => tank.energy.reduce((a, b) => Math.max(a, b), all), 1);
  for (const tank of frames.tanks) {
    const points = tank.energy.map((energy, turn) => ({ x: (turn / turns) * width, y: height - 4 - (energy / most) * (height - 8) }));
    line(pen, points, css(tank.colours.key, 0.9), 1.5);
  }
}
