// Where in the battle the viewer is, and how it moves on.

/** In turns a second. */
const SPEEDS = [5, 15, 30, 60, 120, 300, 1000];
/** A round's end stays on show for this long, and its last explosion plays out. */
const LINGER_SECONDS = 2;

class Player {
  /** @param {Battle} battle @param {() => void} onChange */
  constructor(battle, onChange) {
    this.battle = battle;
    this.onChange = onChange;
    /** From 0. */
    this.round = 0;
    /** In turns; beyond the round's last while its end lingers. */
    this.time = 0;
    /** @type {Frames | null} Null while the round is being unpacked. */
    this.frames = null;
    this.speed = 30;
    this.playing = false;
    /** The timeline is being dragged, so time stands still. */
    this.held = false;
    this.frameRequest = 0;
  }

  get lastTurn() {
    return this.battle.rounds[this.round].turns;
  }

  get turn() {
    return Math.min(Math.floor(this.time), this.lastTurn);
  }

  get isLastRound() {
    return this.round === this.battle.rounds.length - 1;
  }

  /** Either may lie outside the battle. @param {number} round @param {number} turn */
  async seek(round, turn) {
    const wanted = clamp(round, 0, this.battle.rounds.length - 1);
    if (wanted !== this.round) this.frames = null;
    this.round = wanted;
    this.time = clamp(turn, 0, this.lastTurn);
    if (!this.frames) {
      const frames = await readFrames(this.battle, this.battle.rounds[wanted]);
      if (wanted !== this.round) return;
      this.frames = frames;
    }
    this.onChange();
  }

  /** @param {number} turns */
  step(turns) {
    this.pause();
    this.seek(this.round, this.turn + turns);
  }

  /** On from the last round is its end. @param {number} rounds */
  skipRounds(rounds) {
    this.seek(this.round + rounds, rounds > 0 && this.isLastRound ? Infinity : 0);
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + notches, 0, SPEEDS.length - 1)];
    this.onChange();
  }

  pause() {
    cancelAnimationFrame(this.frameRequest);
    this.playing = false;
    this.time = this.time < this.lastTurn ? this.turn : this.time;
    this.onChange();
  }

  play() {
    if (this.playing) return;
    if (this.isLastRound && this.turn === this.lastTurn) this.seek(0, 0);
    this.playing = true;
    let before = performance.now();
    const tick = (/** @type {number} */ now) => {
      this.frameRequest = requestAnimationFrame(tick);
      // A tab that was hidden goes on from where it was.
      if (this.frames && !this.held) this.advance(clamp((now - before) / 1000, 0, 0.25));
      before = now;
    };
    this.frameRequest = requestAnimationFrame(tick);
    this.onChange();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (this.time < this.lastTurn) {
      this.time = Math.min(this.time + seconds * this.speed, this.lastTurn);
    } else {
      this.time += ((seconds * ART.longestEffectTurns) / LINGER_SECONDS) * clamp(this.speed / 60, 1, 3);
    }
    if (this.time < this.lastTurn + ART.longestEffectTurns) this.onChange();
    else if (this.isLastRound) this.pause();
    else this.seek(this.round + 1, 0);
  }
}
