// What stands around the field: the scoreboard, the news, the verdict, and the chart of energy.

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

/** @param {Element} element */
function copiesOfChildren(element) {
  return [...element.childNodes].map((node) => node.cloneNode(true));
}

class Scoreboard {
  /** @param {HTMLElement} root @param {Battle} battle */
  constructor(root, battle) {
    this.battle = battle;
    this.list = part(root, ".sides", HTMLElement);
    const copyOf = (/** @type {string} */ selector) =>
      /** @type {HTMLElement} */ (part(root, selector, HTMLTemplateElement).content.children[0].cloneNode(true));
    this.list.classList.toggle("crowd", battle.sides.length > 3);
    this.sides = battle.sides.map((name) => {
      const side = copyOf(".side-template");
      const who = part(side, ".who", HTMLElement);
      who.title = name.title;
      who.append(...copiesOfChildren(name));
      return this.list.appendChild(side);
    });
    this.tanks = battle.seats.map((seat) => {
      const tank = copyOf(".tank-template");
      if (seat.leader) this.sides[seat.side].classList.add("team");
      setText(part(tank, ".member", HTMLElement), seat.name);
      return part(this.sides[seat.side], ".members", HTMLElement).appendChild(tank);
    });
  }

  /** @param {Frames} frames */
  paint(frames) {
    this.sides.forEach((element, side) => {
      const { colours } = frames.tanks[this.battle.seats.findIndex((seat) => seat.side === side)];
      element.style.setProperty("--key", css(colours.key));
      const badge = part(element, "canvas", HTMLCanvasElement);
      const middle = badge.clientWidth / 2;
      drawMark(freshPen(badge), { x: middle, y: middle }, middle / 1.45, colours);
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
      element.title = `${this.battle.seats[seat].name}, at ${x}, ${y}`;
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

/** What is said over the field once a round has ended. After the last, it repeats the page's link to what is next. */
class Banner {
  /** @param {HTMLElement} root @param {Battle} battle */
  constructor(root, battle) {
    this.battle = battle;
    this.verdict = part(root, ".verdict", HTMLElement);
    this.onward = part(root, ".onward", HTMLAnchorElement);
    const next = document.querySelector("a[rel~=next]");
    if (next instanceof HTMLAnchorElement) Object.assign(this.onward, { href: next.href, textContent: next.textContent });
    this.verdict.replaceChildren();
  }

  /** @param {number} round From 0. @param {number} turn */
  show(round, turn) {
    const { rounds, roundCount } = this.battle;
    const [isOver, isLast] = [turn === rounds[round].turns, round === rounds.length - 1];
    const words = rounds[round].element.querySelector("strong");
    this.onward.hidden = !(isOver && isLast && this.onward.href);
    if (!isOver) setText(this.verdict, "");
    else if (!words || (isLast && rounds.length < roundCount)) setText(this.verdict, "The recording ends here");
    else if (this.verdict.textContent !== words.textContent) this.verdict.replaceChildren(...copiesOfChildren(words));
  }
}

/** @param {HTMLCanvasElement} canvas @param {Battle} battle @param {Frames} frames @param {number} turns */
function drawEnergyChart(canvas, battle, frames, turns) {
  const pen = freshPen(canvas);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const most = frames.tanks.reduce((all, tank) => tank.energy.reduce((a, b) => Math.max(a, b), all), 1);
  const curves = frames.tanks.map((tank) =>
    tank.energy.map((energy, turn) => ({ x: (turn / turns) * width, y: height - 6 - (energy / most) * (height - 12) })));
  curves.forEach((points, seat) => line(pen, points, css(frames.tanks[seat].colours.key), 1.5));
  if (curves.length > MOST_DETAILED_TANKS) return;
  // Each curve has its marks at turns of its own, so that they seldom cover another's.
  const pitch = Math.max(110, 24 * curves.length);
  curves.forEach((points, seat) => {
    const reach = points[points.length - 1].x;
    const first = Math.min((pitch * (seat + 0.5)) / curves.length, reach);
    for (let x = first; x <= reach; x += pitch) {
      drawMark(pen, points[Math.round((x / width) * turns)] ?? points[0], battle.sides.length > 2 ? 3.6 : 4.2, frames.tanks[seat].colours);
    }
  });
}
