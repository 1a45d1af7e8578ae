// Draws ART's particles and trails, as window/field/effect_art.cpp does. Each is a function of its age alone.

/** @param {Scaled} amount @param {number} power */
function atPower([base, perPower], power) {
  return base + perPower * power;
}

/** From 0 to 1 over a life, fast at first. @param {number} age @param {number} life */
function spreadAt(age, life) {
  return 1 - leftOf(Math.max(age, 0), life) ** 3;
}

/**
 * @param {Pen} pen @param {Emitter} emitter @param {Point & {heading: number, power: number, time: number}} source
 * @param {number} age @param {Colour} own @param {number} pixel In the field's units.
 */
function drawParticles(pen, emitter, source, age, own, pixel) {
  if (age < 0 || age >= emitter.life) return;
  let seed = Math.round(source.x) * 31 + Math.ceil(source.time) * 2003 + emitter.life;
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const origin = along(source, source.heading, emitter.ahead);
  for (let count = Math.floor(atPower(emitter.count, source.power)); count > 0; --count) {
    const way = source.heading + emitter.heading + emitter.fan * (2 * random() - 1);
    const reach = atPower(emitter.reach, source.power) * (1 - emitter.reachScatter * random());
    const life = emitter.life * (1 - emitter.lifeScatter * random());
    const [left, spread] = [leftOf(age, life), spreadAt(age, life)];
    if (left === 0) continue;
    const place = along(origin, way, reach * spread);
    const size = atPower(emitter.size, source.power) * (emitter.firstSize + (1 - emitter.firstSize) * spread);
    const colour = faded(mixed(tinted(own, emitter.old), tinted(own, emitter.young), left), emitter.opacity * left ** emitter.fade);
    const forms = {
      glow: () => glow(pen, place, size, colour),
      disc: () => disc(pen, place, Math.max(size, 1.3 * pixel), css(colour)),
      ring: () => ring(pen, place, size, css(colour), ART.ringWidth * left),
      spark: () => streak(pen, along(origin, way, reach * spreadAt(age - ART.sparkLag * life, life)), faded(colour, 0), pixel, place, colour, size),
      jet: () => streak(pen, origin, colour, size, along(origin, way, reach), faded(colour, 0), pixel),
      shard: () => polygon(pen, [0, 130, 210].map((corner) => along(place, way + 6 * reach * spread + corner, size)), css(colour)),
    };
    forms[emitter.form]();
  }
}

/**
 * What shines of it, or else what covers.
 * @param {Pen} pen @param {Effect} effect @param {number} time @param {Colour} colour @param {number} pixel @param {boolean} shines
 */
function drawEffect(pen, effect, time, colour, pixel, shines) {
  for (const emitter of ART.effects[EFFECT_KINDS.indexOf(effect.kind)]) {
    if (emitter.shines === shines) drawParticles(pen, emitter, effect, time - effect.time, colour, pixel);
  }
}

/** @param {Pen} pen @param {Shot} shot @param {number} time @param {Colour} colour @param {number} pixel @param {boolean} shines */
function drawShot(pen, shot, time, colour, pixel, shines) {
  const { trail, body, head } = shot.missile ? ART.missile : ART.bullet;
  // It starts at its tank's centre, but should be seen to leave the barrel, and ends part of the way through a turn.
  const [start, next] = [shotAt(shot, shot.first), shotAt(shot, shot.first + 1)];
  const seen = shot.first + ART.barrelLength / Math.max(1, Math.hypot(next.x - start.x, next.y - start.y));
  const [oldest, now] = [Math.max(seen, time - trail.life), Math.min(time, shot.last + 0.5)];
  if (now <= oldest) return;
  /** @param {number} when @returns {[Point, Colour, number]} */
  const trailAt = (when) => {
    const left = leftOf(time - when, trail.life);
    const opacity = trail.opacity * left * (1 - leftOf(when - seen, ART.trailOnset));
    const width = atPower(trail.width, shot.power) * (trail.lastWidth + (1 - trail.lastWidth) * left);
    return [shotAt(shot, when), faded(tinted(colour, trail.tint), opacity), Math.max(width, 3 * pixel)];
  };
  for (let to = now; trail.shines === shines && to > oldest; ) {
    const from = shot.missile ? Math.max(Math.ceil(to) - 1, oldest) : oldest;
    streak(pen, ...trailAt(from), ...trailAt(to));
    to = from;
  }
  if (time > now) return;
  const source = { ...shotAt(shot, now), heading: shotHeading(shot, now), power: shot.power, time };
  if (!shines) drawShape(pen, body, source, source.heading, colour);
  for (const emitter of head) {
    if (emitter.shines === shines) drawParticles(pen, emitter, source, 0, colour, pixel);
  }
}
