/** This gives the corners of a star as an SVG polygon takes them. Even corners are its tips, and the first points up. */
export const starCorners = (tips: number, centre: number, radiusAt: (corner: number) => number): string =>
  Array.from({ length: 2 * tips }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / tips, radiusAt(corner)];
    return `${(centre + radius * Math.sin(angle)).toFixed(1)},${(centre - radius * Math.cos(angle)).toFixed(1)}`;
  }).join(" ");
