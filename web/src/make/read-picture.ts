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

/** The picture in `file`, scaled to suit a square, as a data URL. */
export async function readPicture(file: File): Promise<string> {
  if (file.size > MOST_MB << 20) {
    throw new Error(`“${file.name}” is too large; scale it down to at most ${MOST_MB} MB`);
  }
  const image = await decode(file).catch(() => {
    throw new Error(`“${file.name}” is damaged, or is not a picture; save it again as PNG or JPEG`);
  });
  const [canvas, scale] = [
    document.createElement("canvas"),
    LONGEST_SIDE / Math.max(image.width, image.height),
  ];
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot scale pictures");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  if ("close" in image) image.close();
  return canvas.toDataURL(file.type === "image/jpeg" ? file.type : "image/png");
}
