// Tanks, wrecks and missiles, in the shapes of window/field/tank_art.cpp. Each part is drawn with y ahead.

const [RUBBER, STEEL] = [0x0c1017, 0x566378].map(rgb);

/** @param {Pen} pen @param {Point} place @param {number} heading @param {() => void} draw */
function asPart(pen, place, heading, draw) {
  pen.save();
  pen.translate(place.x, place.y);
  pen.rotate(-heading * DEGREE);
  draw();
  pen.restore();
}

/** @param {Pen} pen @param {number[]} box Left, back, right and front. @param {Colour} colour */
function slab(pen, [left, back, right, front], colour) {
  pen.fillStyle = css(colour);
  pen.fillRect(left, back, right - left, front - back);
}

/** A shape from its right half, as x and y in turn, front first. @param {Pen} pen @param {number[]} half @param {Colour} colour */
function mirrored(pen, half, colour, opacity = 1) {
  pen.fillStyle = css(colour, opacity);
  pen.beginPath();
  for (let i = 0; i < half.length; i += 2) pen.lineTo(half[i], half[i + 1]);
  for (let i = half.length - 2; i >= 0; i -= 2) pen.lineTo(-half[i], half[i + 1]);
  pen.fill();
}

/** @param {Pen} pen @param {Pose} pose @param {Colour} paint @param {Colour} links */
function drawHull(pen, pose, paint, links) {
  asPart(pen, { x: pose.x + 2, y: pose.y - 3.5 }, pose.body, () => mirrored(pen, [17, 19, 19, 17, 19, -17, 17, -19], BLACK, 0.35));
  asPart(pen, pose, pose.body, () => {
    const run = (pose.x + pose.y) % 6;
    for (const middle of [-13.8, 13.8]) {
      slab(pen, [middle - 4.2, -18, middle + 4.2, 18], RUBBER);
      for (let back = run - 23; back < 17; back += 6) {
        slab(pen, [middle - 3.3, clamp(back, -17, 17), middle + 3.3, clamp(back + 3.6, -17, 17)], links);
      }
    }
    mirrored(pen, [8.5, 17.5, 13, 12, 13, -14, 11, -16.5], shaded(paint, -0.62));
    mirrored(pen, [8, 16.4, 11.9, 11.6, 11.9, -13.6, 10.5, -15.4], shaded(paint, -0.12));
    mirrored(pen, [8, 16.4, 11.9, 11.6, 9, 9.5], shaded(paint, 0.22));
    slab(pen, [-9, -13.5, 9, 9.5], paint);
    slab(pen, [-7, -14.6, 7, -10], shaded(paint, -0.6));
  });
}

/** @param {Pen} pen @param {Point} place @param {number} heading @param {Colour} paint @param {number} recoil */
function drawTurret(pen, place, heading, paint, recoil) {
  asPart(pen, place, heading, () => {
    const tip = 27 - 5 * recoil;
    slab(pen, [-2.5, 6, 2.5, tip], shaded(paint, -0.65));
    slab(pen, [-1.5, 6, 1.5, tip], paint);
    slab(pen, [-3.3, tip - 5, 3.3, tip], shaded(paint, -0.65));
    slab(pen, [-2.3, tip - 4.1, 2.3, tip - 0.9], shaded(paint, 0.2));
    mirrored(pen, [4.6, 9.6, 8.8, 4, 8.8, -5, 5.4, -9.4], shaded(paint, -0.68));
    mirrored(pen, [4.1, 8.5, 7.7, 3.6, 7.7, -4.6, 4.9, -8.3], shaded(paint, -0.14));
    mirrored(pen, [3.2, 6.6, 5.8, 3, 5.8, -3.8, 3.8, -6.4], shaded(paint, 0.12));
  });
}

/** @param {Pen} pen @param {Pose} pose @param {TankColours} colours @param {Seat} seat */
function drawTank(pen, pose, colours, seat, recoil = 0, flash = 0) {
  drawHull(pen, pose, shaded(colours.body, 0.8 * flash), STEEL);
  asPart(pen, pose, pose.body, () => {
    for (const x of [-6.5, 6.5]) slab(pen, [x - 1.4, 14.2, x + 1.4, 16], rgb(0xfff4cf));
    if (seat.leader) line(pen, [{ x: -8, y: -14 }, { x: 0, y: -10.5 }, { x: 8, y: -14 }], css(ACCENT), 2.6);
  });
  drawTurret(pen, pose, pose.gun, shaded(colours.gun, 0.8 * flash), recoil);
  if (seat.droid) return;
  asPart(pen, pose, pose.radar, () => {
    disc(pen, { x: 0, y: -1 }, 3, css(RUBBER));
    mirrored(pen, [7, 4.6, 5.6, 1.2, 2, -0.8], shaded(colours.radar, -0.6));
    mirrored(pen, [5.7, 3.9, 4.9, 1.8, 1.8, 0.1], colours.radar);
    slab(pen, [-0.6, 1, 0.6, 6.4], RUBBER);
  });
}

/** @param {Pen} pen @param {Pose} pose @param {TankColours} colours */
function drawWreck(pen, pose, colours) {
  const burnt = mixed(colours.body, rgb(0x161b24), 0.86);
  glow(pen, pose, 52, BLACK, 0.75);
  drawHull(pen, pose, burnt, rgb(0x222a36));
  disc(pen, pose, 6.5, css(RUBBER));
  drawTurret(pen, along(pose, pose.gun + 110, 9), pose.gun + 50, burnt, 1.5);
}

/** @param {Pen} pen @param {Point} place @param {number} heading @param {Colour} colour */
function drawMissile(pen, place, heading, colour) {
  asPart(pen, place, heading, () => {
    mirrored(pen, [1.5, -2, 6, -9, 1.5, -8], colour);
    mirrored(pen, [2.2, 4, 2.2, -8], rgb(0xe8edf4));
    mirrored(pen, [0.3, 9.5, 1.7, 7, 2.2, 4], colour);
  });
}
