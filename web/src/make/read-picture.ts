import { t } from "../language";

const MOST_MB = 25;
/** Every square of every page holds a copy. This is 300 dots an inch in a 34 mm square. */
const LONGEST_SIDE = 400;

/** A bitmap refuses a file that is cut short, which an `img` would show in part. */
async function decode(file: File): Promise<ImageBitmap | HTMLImageElement> {
  if (!/\.svg$/i.test(file.name)) return createImageBitmap(file);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await file.text())}`;
  await image.decode();
  return image;
}

function painted(image: ImageBitmap | HTMLImageElement, scale: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d");
  if (!context) throw new Error(t("page-cannot-scale"));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

/** The picture at a data URL, in greys. Safari has no filter that would do it. */
export async function inGrey(url: string): Promise<string> {
  const image = new Image();
  image.src = url;
  await image.decode();
  const context = painted(image, 1);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  for (let at = 0; at < pixels.data.length; at += 4) {
    const [red = 0, green = 0, blue = 0] = pixels.data.subarray(at, at + 3);
    pixels.data.fill(0.299 * red + 0.587 * green + 0.114 * blue, at, at + 3);
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas.toDataURL(url.slice("data:".length, url.indexOf(";")));
}

/** The picture in `file`, scaled to suit a square, as a data URL. */
export async function readPicture(file: File): Promise<string> {
  if (file.size > MOST_MB << 20) {
    throw new Error(t("page-picture-too-large", { file: file.name, most: MOST_MB }));
  }
  const image = await decode(file).catch(() => {
    throw new Error(t("page-picture-damaged", { file: file.name }));
  });
  const canvas = painted(image, LONGEST_SIDE / Math.max(image.width, image.height)).canvas;
  if ("close" in image) image.close();
  return canvas.toDataURL(file.type === "image/jpeg" ? file.type : "image/png");
}
