// Shots, sparks and explosions. Each looks the same at a given time, however that was reached.

const WHITE_HOT = rgb(0xfff3d0);
const BARREL_LENGTH = 27;
const LONGEST_EFFECT_TURNS = 60;
const SMOKE_TURNS = 30;

/** One effect at one age. */
class Burst {
  /** @param {Pen} pen @param {Effect} effect @param {number} time */
  constructor(pen, effect, time) {
    this.pen = pen;
    this.centre = effect.kind === "muzzle" ? along(effect, effect.heading, BARREL_LENGTH) : effect;
    this.age = time - effect.time;
    this.seed = Math.floor(effect.x * 31 + effect.time * 2002 + effect.seat);
  }

  /** @param {number} least @param {number} most */
  random(least, most) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return least + ((most - least) * this.seed) / 2 ** 32;
  }

  /** From 0 to 1 over a life, fast at first. @param {number} life */
  spread(life, age = this.age) {
    return 1 - leftOf(Math.max(age, 0), life) ** 3;
  }

  /** @param {number} radius @param {number} life @param {Colour} colour */
  flash(radius, life, colour) {
    const left = leftOf(this.age, life);
    const size = radius * (0.6 + 0.4 * this.spread(life));
    glow(this.pen, this.centre, size, colour, 0.8 * left * left);
    glow(this.pen, this.centre, size * 0.45, WHITE_HOT, left);
  }

  /** @param {number} count @param {number} heading @param {number} fan @param {number} reach @param {number} life @param {Colour} colour */
  sparks(count, heading, fan, reach, life, colour) {
    for (let i = 0; i < count && this.age < life; ++i) {
      const [way, length, ownLife] = [heading + this.random(-fan, fan), reach * this.random(0.35, 1), life * this.random(0.5, 1)];
      const left = leftOf(this.age, ownLife);
      const ends = [this.age - 0.14 * life, this.age].map((age) => along(this.centre, way, length * this.spread(ownLife, age)));
      if (left > 0) line(this.pen, ends, css(mixed(colour, WHITE_HOT, left), Math.sqrt(left)), 1.8);
    }
  }

  /** @param {number} count @param {number} reach @param {number} radius @param {number} life @param {Colour} colour */
  puffs(count, reach, radius, life, colour) {
    for (let i = 0; i < count; ++i) {
      const [way, length, ownLife] = [this.random(0, 360), reach * this.random(0.2, 1), life * this.random(0.6, 1)];
      const spread = this.spread(ownLife);
      glow(this.pen, along(this.centre, way, length * spread), radius * (0.45 + 0.55 * spread), colour, 0.7 * leftOf(this.age, ownLife));
    }
  }

  /** @param {number} radius @param {number} life @param {Colour} colour */
  shockWave(radius, life, colour) {
    const left = leftOf(this.age, life);
    ring(this.pen, this.centre, radius * this.spread(life), css(colour, 0.55 * left * left), 1 + 4 * left);
  }
}

/** @param {Pen} pen @param {Effect} effect @param {number} time @param {Colour} colour */
function drawEffect(pen, effect, time, colour) {
  const burst = new Burst(pen, effect, time);
  const back = effect.heading + 180;
  pen.globalCompositeOperation = "source-over";
  if (effect.kind === "explosion") burst.puffs(12, 62, 42, LONGEST_EFFECT_TURNS, rgb(0x30333a));
  pen.globalCompositeOperation = "lighter";
  switch (effect.kind) {
    case "muzzle":
      burst.flash(14 + 8 * effect.power, 5, FLAME);
      break;
    case "hit":
      burst.flash(20 + 10 * effect.power, 10, FLAME);
      burst.sparks(7 + 4 * effect.power, back, 100, 34 + 14 * effect.power, 16, FLAME);
      break;
    case "clash":
      burst.flash(24, 9, colour);
      burst.shockWave(26, 12, colour);
      burst.sparks(8, back, 180, 40, 14, colour);
      break;
    case "miss":
      burst.flash(12 + 5 * effect.power, 8, colour);
      burst.sparks(5, back, 60, 28, 11, colour);
      break;
    case "bump":
      burst.sparks(4, back, 120, 30, 10, ACCENT);
      break;
    default:
      burst.flash(150, 18, FLAME);
      burst.puffs(14, 54, 32, 32, rgb(0xf07214));
      burst.shockWave(130, 24, rgb(0xffc890));
      burst.sparks(36, back, 180, 160, 36, FLAME);
  }
}

/** @param {Pen} pen @param {Shot} shot @param {number} time @param {Colour} colour @param {number} pixel In the field's units. */
function drawShot(pen, shot, time, colour, pixel) {
  // It starts at its tank's centre, but should be seen to leave the barrel, and ends part of the way through a turn.
  const [start, next] = [shotAt(shot, shot.first), shotAt(shot, shot.first + 1)];
  const seen = shot.first + BARREL_LENGTH / Math.max(1, Math.hypot(next.x - start.x, next.y - start.y));
  const now = Math.min(time, shot.last + 0.5);
  if (now <= seen) return;
  const head = shotAt(shot, now);
  if (shot.missile) {
    pen.globalCompositeOperation = "source-over";
    const smoke = mixed(rgb(0xc4ccd8), colour, 0.25);
    for (let when = now; when - 1 > Math.max(seen, time - SMOKE_TURNS); --when) {
      const age = time - when;
      line(pen, [shotAt(shot, when - 1), shotAt(shot, when)], css(smoke, 0.35 * leftOf(age, SMOKE_TURNS)), 3 + 0.3 * age);
    }
    if (time > now) return;
    const heading = shotHeading(shot, now);
    glow(pen, along(head, heading, -10), 18, FLAME, 0.8);
    streak(pen, along(head, heading, -30), along(head, heading, -8), WHITE_HOT, 1, 4);
    drawMissile(pen, head, heading, colour);
    return;
  }
  pen.globalCompositeOperation = "lighter";
  const radius = Math.max(1.6 + 1.1 * shot.power, 1.6 * pixel);
  if (time - 7 < now) streak(pen, shotAt(shot, Math.max(seen, time - 7)), head, colour, 0.8 * leftOf(time - now, 7), radius);
  if (time > now) return;
  glow(pen, head, radius * 4, colour, 0.6);
  disc(pen, head, radius * 0.8, css(shaded(colour, 0.65)));
}
