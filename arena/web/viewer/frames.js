"use strict";
// A battle's frames, as round_frames.cpp packs them. Every position comes from the referee: no rule is known here.

const STEPS_PER_UNIT = 4;
const STEPS_PER_ENERGY = 10;
const DEGREES_PER_EFFECT_STEP = 10;
const EFFECT_KINDS = ["muzzle", "hit", "clash", "miss", "bump", "explosion"];

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {body: number, gun: number, radar: number, run: number}} Pose Angles are in degrees, clockwise from north.
 * @typedef {{body: Colour, gun: Colour, radar: Colour, bullet: Colour, beam: Colour, key: Colour, mark: number}} TankColours
 * @typedef {{name: string, side: number, droid: boolean, leader: boolean}} Seat
 * @typedef {object} TankFrames Each list runs from turn 0 to the tank's death or the round's end.
 * @property {number} deathTurn Infinity for a survivor.
 * @property {TankColours} colours
 * @property {number[]} x
 * @property {number[]} y
 * @property {number[]} body
 * @property {number[]} gun
 * @property {number[]} radar
 * @property {number[]} energy
 * @property {number[]} run How far it has driven, forwards less backwards.
 * @typedef {{owner: number, first: number, last: number, power: number, missile: boolean, path: Point[]}} Shot
 * @typedef {Point & {kind: string, time: number, heading: number, power: number, seat: number, other: number}} Effect
 * @typedef {{tanks: TankFrames[], scores: number[][], shots: Shot[], effects: Effect[]}} Frames
 * @typedef {{turns: number, ended: boolean, scores: number[], wins: number[], element: HTMLElement}} RoundSummary
 * @typedef {object} Battle
 * @property {number} width
 * @property {number} height
 * @property {number} roundCount More than there are `rounds`, if the recording was cut off.
 * @property {HTMLElement[]} sides Each holds a short name, and has the whole one as its title.
 * @property {Seat[]} seats
 * @property {RoundSummary[]} rounds
 */

/** @param {HTMLElement} data @returns {Battle} */
function readBattle(data) {
  const numbers = (text = "") => text.split(" ").map(Number);
  const tanks = [...data.querySelectorAll("i")];
  const sides = tanks.map((tank) => Number(tank.dataset.side));
  return {
    width: Number(data.dataset.width),
    height: Number(data.dataset.height),
    roundCount: Number(data.dataset.roundCount),
    sides: [...data.querySelectorAll("b")],
    seats: tanks.map((tank, seat) => ({
      name: tank.textContent ?? "",
      side: sides[seat],
      droid: tank.dataset.droid === "true",
      leader: sides.indexOf(sides[seat]) === seat && sides.lastIndexOf(sides[seat]) !== seat,
    })),
    rounds: [...data.querySelectorAll("div")].map((element) => ({
      turns: Number(element.dataset.turns),
      ended: element.dataset.ended === "true",
      scores: numbers(element.dataset.scores),
      wins: numbers(element.dataset.wins),
      element,
    })),
  };
}

/** Gives a function that reads the next column of packed_columns.cpp. @param {string} packed */
async function columnReader(packed) {
  const deflated = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const inflated = new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate")));
  const bytes = new Uint8Array(await inflated.arrayBuffer());
  let at = 0;
  const next = () => {
    let zigzag = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      more = bytes[at] >= 128;
      zigzag += (bytes[at++] & 127) * scale;
    }
    return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
  };
  return (steps = 1) => {
    const order = next();
    const column = Array.from({ length: next() }, next);
    for (let pass = 0; pass < order; ++pass) {
      for (let i = 1; i < column.length; ++i) column[i] += column[i - 1];
    }
    return column.map((value) => value / steps);
  };
}

/** @typedef {(steps?: number) => number[]} NextColumn */

/** @param {NextColumn} column @returns {TankFrames} */
function readTank(column) {
  const [deathTurn, mark, ...codes] = column();
  const [paint, gunPaint, radarPaint, bullet, beam, key] = codes.map(rgb);
  const [x, y] = [column(STEPS_PER_UNIT), column(STEPS_PER_UNIT)];
  const [body, gun, radar, energy] = [column(), column(), column(), column(STEPS_PER_ENERGY)];
  const run = [0];
  for (let turn = 1; turn < x.length; ++turn) {
    const ahead = along({ x: 0, y: 0 }, body[turn], 1);
    run.push(run[turn - 1] + (x[turn] - x[turn - 1]) * ahead.x + (y[turn] - y[turn - 1]) * ahead.y);
  }
  const colours = { body: paint, gun: gunPaint, radar: radarPaint, bullet, beam, key, mark };
  return { deathTurn: deathTurn < 0 ? Infinity : deathTurn, colours, x, y, body, gun, radar, energy, run };
}

/** @param {NextColumn} column @param {TankFrames[]} tanks @returns {Shot[]} */
function readShots(column, tanks) {
  const [firsts, owners, turns, powers, missiles] = [column(), column(), column(), column(STEPS_PER_ENERGY), column()];
  const [starts, moves] = [column(STEPS_PER_UNIT), column(STEPS_PER_UNIT)];
  let move = 0;
  return firsts.map((first, i) => {
    const from = poseAt(tanks[owners[i]], first);
    const path = [{ x: from.x + starts[2 * i], y: from.y + starts[2 * i + 1] }];
    for (let step = 0; step < (missiles[i] ? turns[i] : 1); ++step) {
      path.push({ x: path[step].x + moves[move++], y: path[step].y + moves[move++] });
    }
    return { owner: owners[i], first, last: first + turns[i], power: powers[i], missile: missiles[i] > 0, path };
  });
}

/** @param {NextColumn} column @returns {Effect[]} */
function readEffects(column) {
  const [turns, kinds, x, y, headings, powers, seats, others] = Array.from({ length: 8 }, () => column());
  return turns.map((turn, i) => ({
    kind: EFFECT_KINDS[kinds[i]],
    time: turn - 0.5,
    x: x[i],
    y: y[i],
    heading: headings[i] * DEGREES_PER_EFFECT_STEP,
    power: powers[i],
    seat: seats[i],
    other: others[i],
  }));
}

/** The flash at a shot's muzzle, and at the wall if it ends there. @param {Shot} shot @param {Battle} battle */
function effectsOfShot(shot, battle) {
  const common = { power: shot.power, seat: shot.owner, other: shot.owner };
  const effects = [{ ...common, ...shot.path[0], kind: "muzzle", time: shot.first, heading: shotHeading(shot, shot.first + 0.5) }];
  const end = shotAt(shot, shot.last + 1);
  const inside = { x: clamp(end.x, 0, battle.width), y: clamp(end.y, 0, battle.height) };
  if (inside.x !== end.x || inside.y !== end.y) {
    effects.push({ ...common, ...inside, kind: "miss", time: shot.last + 0.5, heading: shotHeading(shot, shot.last) });
  }
  return effects;
}

/** @param {Battle} battle @param {RoundSummary} round @returns {Promise<Frames>} */
async function readFrames(battle, round) {
  const column = await columnReader(round.element.dataset.frames ?? "");
  const tanks = battle.seats.map(() => readTank(column));
  const scores = battle.sides.map(() => column());
  const shots = readShots(column, tanks);
  const implied = shots.flatMap((shot) => effectsOfShot(shot, battle)).filter((effect) => effect.time < round.turns);
  return { tanks, scores, shots, effects: readEffects(column).concat(implied) };
}

/** A column's value between two turns; it stays at its last. @param {number[]} column @param {number} time */
function valueAt(column, time) {
  const turn = clamp(Math.floor(time), 0, column.length - 1);
  return column[turn] + ((column[turn + 1] ?? column[turn]) - column[turn]) * Math.max(0, time - turn);
}

/** @param {TankFrames} tank @param {number} time @returns {Pose} */
function poseAt(tank, time) {
  const [x, y, body, gun, radar, run] = [tank.x, tank.y, tank.body, tank.gun, tank.radar, tank.run].map((column) => valueAt(column, time));
  return { x, y, body, gun, radar, run };
}

/** Beyond either end, it goes straight on. @param {Shot} shot @param {number} time @returns {Point} */
function shotAt({ first, last, path }, time) {
  const place = ((time - first) / (last - first)) * (path.length - 1);
  const step = clamp(Math.floor(place), 0, path.length - 2);
  const [from, to] = [path[step], path[step + 1]];
  return { x: from.x + (to.x - from.x) * (place - step), y: from.y + (to.y - from.y) * (place - step) };
}

/** @param {Shot} shot @param {number} time */
function shotHeading(shot, time) {
  const [from, to] = [shotAt(shot, time - 0.5), shotAt(shot, time)];
  return Math.atan2(to.x - from.x, to.y - from.y) / DEGREE;
}
