// Draws ART's shapes: tanks, wrecks and the sides' marks.

/**
 * @param {Pen} pen @param {Piece[]} shape @param {Point} place @param {number} heading @param {Colour} paint
 * @param {{motions?: Motions, coarse?: boolean, finish?: Tint}} look `motions` says how far ahead each kind of piece is.
 */
function drawShape(pen, shape, place, heading, paint, { motions = {}, coarse = false, finish } = {}) {
  const ahead = along({ x: 0, y: 0 }, heading, 1);
  for (const { corners, tint, motion, detail, drop } of shape) {
    if (detail === (coarse ? "fine" : "coarse")) continue;
    const reach = motion.endsWith("Tread") ? ART.treadReach : Infinity;
    const points = corners.map(({ x, y }) => {
      const moved = clamp(y + (motions[motion] ?? 0), -reach, reach);
      return {
        x: place.x + ahead.y * x + ahead.x * moved + ART.shadowWay.x * drop,
        y: place.y - ahead.x * x + ahead.y * moved + ART.shadowWay.y * drop,
      };
    });
    const colour = tinted(paint, tint);
    polygon(pen, points, css(finish && !drop ? tinted(colour, finish) : colour));
  }
}

/** @param {Pen} pen @param {Pose} pose @param {TankColours} colours @param {Seat} seat @param {number} scale */
function drawTank(pen, pose, colours, seat, scale, recoil = 0, flash = 0) {
  const link = (/** @type {number} */ run) => run - Math.floor(run / ART.treadPitch) * ART.treadPitch;
  const swing = pose.body * DEGREE * ART.treadOffset;
  const motions = { recoil: -ART.recoilLength * recoil, leftTread: link(pose.run + swing), rightTread: link(pose.run - swing) };
  const look = { motions, coarse: scale < ART.leastFineScale };
  drawShape(pen, ART.hull, pose, pose.body, lighter(colours.body, ART.flashShare * flash), look);
  if (seat.leader) drawShape(pen, ART.leaderBadge, pose, pose.body, colours.key, look);
  drawShape(pen, ART.turret, pose, pose.gun, lighter(colours.body, ART.flashShare * flash), look);
  drawShape(pen, ART.gun, pose, pose.gun, lighter(colours.gun, ART.flashShare * flash), look);
  if (!seat.droid) drawShape(pen, ART.radar, pose, pose.radar, colours.radar, look);
}

/** @param {Pen} pen @param {Pose} pose @param {TankColours} colours @param {number} scale */
function drawWreck(pen, pose, colours, scale) {
  const look = { finish: ART.burnt, coarse: scale < ART.leastFineScale };
  glow(pen, pose, ART.scorchRadius, faded(BLACK, 0.75));
  drawShape(pen, ART.hull, pose, pose.body, colours.body, look);
  const thrown = along(pose, pose.gun + ART.wreckThrowBearing, ART.wreckThrow);
  for (const shape of [ART.turret, ART.gun]) drawShape(pen, shape, thrown, pose.gun + ART.wreckTwist, colours.body, look);
}

/** On a dark disc, in the screen's pixels. @param {Pen} pen @param {Point} centre @param {number} radius @param {TankColours} colours */
function drawMark(pen, centre, radius, colours) {
  disc(pen, centre, 1.45 * radius, css(faded(ART.backdrop, 0.8)));
  pen.save();
  pen.transform(radius, 0, 0, -radius, centre.x, centre.y);
  drawShape(pen, ART.marks[colours.mark], { x: 0, y: 0 }, 0, colours.key);
  pen.restore();
}
