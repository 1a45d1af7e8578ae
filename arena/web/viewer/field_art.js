// The field at one moment.

const MARKING = rgb(0x7fa8d8);
const WALL_PIXELS = 5;
/** Beyond this many tanks, tracks, beams and tags only hide the battle. */
const MOST_DETAILED_TANKS = 24;

/** @param {Pen} pen @param {Battle} battle @param {number} pixel */
function drawFloor(pen, { width, height }, pixel) {
  slab(pen, [0, 0, width, height], FLOOR);
  const pitch = pixel > 3.3 ? 250 : 50;
  const tint = (/** @type {number} */ at) => mixed(FLOOR, MARKING, at % (2 * pitch) ? 0.04 : 0.085);
  for (let x = pitch; x < width; x += pitch) slab(pen, [x, 0, x + pixel, height], tint(x));
  for (let y = pitch; y < height; y += pitch) slab(pen, [0, y, width, y + pixel], tint(y));
  for (const share of [6, 48]) ring(pen, { x: width / 2, y: height / 2 }, Math.min(width, height) / share, css(MARKING, 0.1), 2 * pixel);
}

/** @param {Pen} pen @param {Battle} battle @param {number} pixel */
function drawWalls(pen, { width, height }, pixel) {
  const [out, arm] = [2 * pixel, Math.min(26 * pixel, width / 20)];
  pen.strokeStyle = "#34445f";
  pen.lineWidth = 4 * pixel;
  pen.strokeRect(-out, -out, width + 2 * out, height + 2 * out);
  for (const x of [-out, width + out]) {
    for (const y of [-out, height + out]) {
      line(pen, [{ x: x - Math.sign(x) * arm, y }, { x, y }, { x, y: y - Math.sign(y) * arm }], css(ACCENT), 4 * pixel);
    }
  }
}

/** @param {Pen} pen @param {TankFrames} tank @param {number} time */
function drawTrack(pen, tank, time) {
  const end = Math.min(Math.floor(time), tank.x.length - 1);
  for (let turn = end; turn > Math.max(0, time - 36); --turn) {
    const pose = poseAt(tank, turn);
    if (pose.x === tank.x[turn - 1] && pose.y === tank.y[turn - 1]) continue;
    pen.fillStyle = css(BLACK, 0.26 * leftOf(time - turn, 36));
    asPart(pen, pose, pose.body, () => [-17.2, 10.4].forEach((left) => pen.fillRect(left, -2.2, 6.8, 4.4)));
  }
}

/** The wedge that the radar swept in the last turn. @param {Pen} pen @param {TankFrames} tank @param {number} time @param {number} crowd */
function drawBeam(pen, tank, time, crowd) {
  const pose = poseAt(tank, time);
  const sweep = pose.radar - valueAt(tank.radar, time - 1);
  const length = crowd <= 2 ? 1200 : 520;
  const strength = Math.min(1, 1.5 / Math.sqrt(crowd + 1));
  pen.fillStyle = fadingLight(pen, pose, length, tank.colours.beam, 0.07 * strength);
  for (const share of [1, 0.6, 0.3]) {
    const corners = [pose, along(pose, pose.radar, length), along(pose, pose.radar - sweep * share, length)];
    pen.beginPath();
    for (const corner of corners) pen.lineTo(corner.x, corner.y);
    pen.fill();
  }
  streak(pen, along(pose, pose.radar, length), pose, tank.colours.beam, 0.35 * strength, 1.5);
}

/**
 * A name and an energy bar, in the screen's pixels.
 * @param {Pen} pen @param {Point} place @param {number} clearance @param {string} name @param {Colour} key @param {number} energyShare
 */
function drawTag(pen, place, clearance, name, key, energyShare) {
  const small = pen.canvas.clientWidth < 520;
  pen.font = `600 ${small ? 10 : 13}px Inter, system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const letters = [...name];
  const text = letters.length > 18 ? `${letters.slice(0, 10).join("")}…${letters.slice(-7).join("")}` : name;
  const [half, tall, bar] = [pen.measureText(text).width / 2 + 5, small ? 14 : 18, small ? 26 : 44];
  const way = place.y - clearance - tall - 8 < 0 ? 1 : -1;
  const [barY, textY] = [place.y + way * clearance, place.y + way * (clearance + 4 + tall / 2)];
  const x = clamp(place.x, half, pen.canvas.clientWidth - half);
  pen.fillStyle = "rgba(10,14,22,0.72)";
  pen.fillRect(x - half, textY - tall / 2, 2 * half, tall);
  pen.fillRect(place.x - bar / 2, barY - 2, bar, 4);
  pen.fillStyle = css(shaded(key, 0.25));
  pen.fillText(text, x, textY + 0.5);
  pen.fillRect(place.x - bar / 2, barY - 2, bar * clamp(energyShare, 0, 1), 4);
}

/** @param {HTMLCanvasElement} canvas @param {Battle} battle @param {Frames} frames @param {number} time @param {number} lastTurn */
function drawField(canvas, battle, frames, time, lastTurn) {
  const pen = freshPen(canvas);
  const scale = Math.min((canvas.clientWidth - 2 * WALL_PIXELS) / battle.width, (canvas.clientHeight - 2 * WALL_PIXELS) / battle.height);
  if (scale <= 0) return;
  const origin = { x: (canvas.clientWidth - battle.width * scale) / 2, y: (canvas.clientHeight + battle.height * scale) / 2 };
  const standing = [...frames.tanks.entries()].filter(([, tank]) => time < tank.deathTurn - 0.5);
  const detailed = standing.length <= MOST_DETAILED_TANKS ? standing : [];
  const effects = frames.effects.filter((effect) => leftOf(time - effect.time, LONGEST_EFFECT_TURNS) > 0);
  const afterglow = (/** @type {string} */ kind, /** @type {number} */ seat, /** @type {number} */ life) =>
    effects.reduce((most, effect) => (effect.kind === kind && effect.seat === seat ? Math.max(most, leftOf(time - effect.time, life)) : most), 0);

  pen.save();
  pen.transform(scale, 0, 0, -scale, origin.x, origin.y);
  drawWalls(pen, battle, 1 / scale);
  pen.beginPath();
  pen.rect(0, 0, battle.width, battle.height);
  pen.clip();
  drawFloor(pen, battle, 1 / scale);
  for (const [, tank] of detailed) drawTrack(pen, tank, time);
  for (const tank of frames.tanks) {
    if (time >= tank.deathTurn - 0.5) drawWreck(pen, poseAt(tank, time), tank.colours);
  }
  for (const [seat, tank] of detailed) {
    if (!battle.seats[seat].droid && time > 0 && time <= lastTurn) drawBeam(pen, tank, time, standing.length);
    glow(pen, poseAt(tank, time), 48, tank.colours.key, 0.35);
  }
  for (const [seat, tank] of standing) {
    drawTank(pen, poseAt(tank, time), tank.colours, battle.seats[seat], afterglow("muzzle", seat, 7), afterglow("hit", seat, 4));
  }
  for (const shot of frames.shots) {
    if (time > shot.first && time < shot.last + SMOKE_TURNS) drawShot(pen, shot, time, frames.tanks[shot.owner].colours.bullet, 1 / scale);
  }
  for (const effect of effects) drawEffect(pen, effect, time, frames.tanks[effect.other].colours.bullet);
  pen.restore();

  for (const [seat, tank] of detailed) {
    const { x, y } = poseAt(tank, time);
    const place = { x: origin.x + x * scale, y: origin.y - y * scale };
    drawTag(pen, place, 27 * scale + 3, battle.seats[seat].name, tank.colours.key, valueAt(tank.energy, time) / tank.energy[0]);
  }
}
