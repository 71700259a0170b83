import { Bitmap } from './bitmap.ts';

/** A copy that is `factor` times smaller, each pixel the mean of those that it stands for. */
export function shrink(picture: Bitmap, factor: number): Bitmap {
  const small = new Bitmap({
    left: 0,
    top: 0,
    width: Math.floor(picture.width / factor),
    height: Math.floor(picture.height / factor),
  });
  const [from, to] = [picture.bytes, small.bytes];
  for (let index = 0; index < to.length; index++) {
    const pixel = index >> 2;
    const first = (Math.floor(pixel / small.width) * picture.width + (pixel % small.width)) * factor * 4 + (index & 3);
    let sum = 0;
    for (let down = 0; down < factor; down++) {
      for (let across = 0; across < factor; across++) sum += from[first + (down * picture.width + across) * 4] ?? 0;
    }
    to[index] = sum / factor ** 2;
  }
  return small;
}
