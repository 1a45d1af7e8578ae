// Joins the page's buttons, keys and address to the player. An address may end in #round=3&turn=150.

class Viewer {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.battle = readBattle(part(root, ".battle-data", HTMLElement));
    this.player = new Player(this.battle, () => this.show());
    this.scoreboard = new Scoreboard(root, this.battle);
    this.field = part(root, ".field", HTMLCanvasElement);
    this.slider = part(root, ".timeline input", HTMLInputElement);
    this.rounds = part(root, "select.round", HTMLSelectElement);
    this.speeds = part(root, "select.speed", HTMLSelectElement);
    this.link = part(root, "a.moment", HTMLAnchorElement);
    /** @type {Frames | null} Those that the chart and the badges show. */
    this.painted = null;
    /** In a longer page, it waits to be started and leaves the page its keys. */
    this.isEmbedded = root.closest("section") !== null;

    this.battle.rounds.forEach((_, round) => this.rounds.add(new Option(`Round ${round + 1} of ${this.battle.roundCount}`)));
    for (const speed of SPEEDS) this.speeds.add(new Option(`${speed} turns/s`));
    this.listen();
    if (this.followAddress()) return;
    this.player.seek(0, 0);
    if (!this.isEmbedded && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.player.play();
  }

  listen() {
    const { player } = this;
    const actions = {
      ".play": () => player.toggle(),
      ".field": () => player.toggle(),
      ".previous-round": () => player.seek(player.round - 1, 0),
      ".next-round": () => player.seek(player.round + 1, player.isLastRound ? Infinity : 0),
      ".previous-turn": () => player.step(-1),
      ".next-turn": () => player.step(1),
    };
    for (const [selector, act] of Object.entries(actions)) part(this.root, selector, HTMLElement).addEventListener("click", act);
    this.slider.addEventListener("input", () => player.seek(player.round, this.slider.valueAsNumber));
    this.rounds.addEventListener("change", () => player.seek(this.rounds.selectedIndex, 0));
    this.speeds.addEventListener("change", () => player.changeSpeed(this.speeds.selectedIndex - SPEEDS.indexOf(player.speed)));
    this.link.addEventListener("click", () => {
      // Where the clipboard is closed to pages, the address bar has the link.
      navigator.clipboard?.writeText(this.link.href).then(() => setText(this.link, "Link copied"), () => undefined);
    });
    document.addEventListener("keydown", (event) => this.onKey(event));
    addEventListener("hashchange", () => this.followAddress());
    document.addEventListener("click", ({ target }) => {
      // A link to the present address changes nothing, and so is not announced.
      if (target instanceof HTMLAnchorElement && target.href === location.href) this.followAddress();
    });
    new ResizeObserver(() => {
      this.painted = null;
      this.show();
    }).observe(this.field);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { player } = this;
    const target = /** @type {HTMLElement} */ (event.target);
    const isOthers = target.matches("select") || (event.key === " " && target.matches("button, summary"));
    if (isOthers || event.ctrlKey || event.altKey || event.metaKey || (this.isEmbedded && !this.root.contains(target))) return;
    const stride = event.shiftKey ? 25 : 1;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      " ": () => player.toggle(),
      ArrowLeft: () => player.step(-stride),
      ArrowRight: () => player.step(stride),
      PageUp: () => player.seek(player.round - 1, 0),
      PageDown: () => player.seek(player.round + 1, player.isLastRound ? Infinity : 0),
      Home: () => player.seek(player.round, 0),
      End: () => player.seek(player.round, Infinity),
      "+": () => player.changeSpeed(1),
      "=": () => player.changeSpeed(1),
      "-": () => player.changeSpeed(-1),
    };
    if (keys[event.key]) event.preventDefault();
    keys[event.key]?.();
  }

  /** Whether the address names a moment. */
  followAddress() {
    const moment = new URLSearchParams(location.hash.slice(1));
    if (!moment.has("round") && !moment.has("turn")) return false;
    const number = (/** @type {string} */ key) => parseInt(moment.get(key) ?? "", 10) || 0;
    this.player.pause();
    this.player.seek(number("round") - 1, number("turn"));
    if (this.isEmbedded) this.root.scrollIntoView({ block: "nearest" });
    return true;
  }

  show() {
    const { root, battle, player } = this;
    const { frames, round, turn, lastTurn } = player;
    if (!frames) return;
    if (this.painted !== frames) {
      this.painted = frames;
      this.rounds.selectedIndex = round;
      this.slider.max = String(lastTurn);
      this.scoreboard.paint(frames);
      drawEnergyChart(part(root, ".timeline canvas", HTMLCanvasElement), frames, lastTurn);
    }
    drawField(this.field, battle, frames, player.time, lastTurn);
    this.scoreboard.show(frames, round, turn);
    showNews(part(root, ".news", HTMLElement), battle.rounds[round], turn);
    setText(part(root, ".verdict", HTMLElement), turn === lastTurn ? verdictOf(battle, round) : "");
    setText(part(root, ".turn", HTMLElement), `Turn ${turn}`);
    this.slider.value = String(turn);
    if (this.speeds.selectedIndex !== SPEEDS.indexOf(player.speed)) this.speeds.selectedIndex = SPEEDS.indexOf(player.speed);
    root.classList.toggle("playing", player.playing);
    part(root, ".play", HTMLElement).setAttribute("aria-label", player.playing ? "Pause" : "Play");
    const moment = `#round=${round + 1}&turn=${turn}`;
    if (this.link.hash !== moment) Object.assign(this.link, { href: moment, textContent: "Link to this turn" });
  }
}

if (typeof DecompressionStream === "function") {
  part(document, ".viewer .verdict", HTMLElement).textContent = "";
  new Viewer(part(document, ".viewer", HTMLElement));
}
