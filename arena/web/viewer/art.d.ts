// The types of ART, which art_script.cpp writes. core/scene/art.hpp says what each field means.

/** Red, green and blue from 0 to 255, and the opacity from 0 to 1. */
type Colour = [number, number, number, number];
/** The base, and what each unit of a shot's power adds. */
type Scaled = [number, number];
type Tint = { towards: Colour; share: number };
type Motions = { none?: number; recoil?: number; leftTread?: number; rightTread?: number };
type Piece = { corners: Point[]; tint: Tint; motion: keyof Motions; detail: "any" | "fine" | "coarse"; drop: number };
type Emitter = { form: "glow" | "disc" | "ring" | "spark" | "jet" | "shard"; shines: boolean }
  & Record<"count" | "size" | "reach", Scaled>
  & Record<"young" | "old", Tint>
  & Record<"life" | "firstSize" | "ahead" | "heading" | "fan" | "reachScatter" | "lifeScatter" | "opacity" | "fade", number>;
type Trail = { shines: boolean; life: number; width: Scaled; lastWidth: number; tint: Tint; opacity: number };
type ShotArt = { trail: Trail; body: Piece[]; head: Emitter[] };

declare const ART: { effects: Emitter[][]; marks: Piece[][]; shadowWay: Point; burnt: Tint }
  & Record<"hull" | "leaderBadge" | "turret" | "gun" | "radar", Piece[]>
  & Record<"bullet" | "missile", ShotArt>
  & Record<"backdrop" | "floor" | "marking" | "wall" | "accent", Colour>
  & Record<"leastFineScale" | "barrelLength" | "recoilLength" | "recoilTurns" | "flashShare" | "flashTurns"
    | "treadOffset" | "treadPitch" | "treadReach" | "sparkLag" | "ringWidth" | "trailOnset" | "scorchRadius"
    | "wreckThrowBearing" | "wreckThrow" | "wreckTwist" | "longestEffectTurns", number>;
