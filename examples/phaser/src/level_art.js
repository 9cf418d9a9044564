/** @import { Level, Player, Rect, Sprite } from "surefoot" */

/** Phaser's own texture of plain white, for a sprite that is only a colour. */
const PLAIN = "__WHITE";

/** @param {number} color 0xRRGGBBAA */
function opacityOf(color) {
  return (color & 0xff) / 0xff;
}

/** Shows a level's draw list with Phaser's images, which it reuses from frame to frame. */
export class LevelArt {
  /** Call it in a scene's `preload`. @param {Phaser.Scene} scene @param {Level} level */
  static preload(scene, level) {
    for (const { path, url } of level.images) scene.load.image(path, url);
  }

  /**
   * The hero belongs at depth 0, and is to be added after this.
   * @param {Phaser.Scene} scene @param {Level} level
   */
  constructor(scene, level) {
    this.scene = scene;
    this.level = level;
    this.layers = level.layers.map(({ inFront }) => scene.add.layer().setDepth(inFront ? 1 : -1));
    this.things = scene.add.graphics();
  }

  /**
   * The list has only what is in view, with things and platforms where the game has left them.
   * @param {Rect} view @param {Player} game @param {number} alpha
   */
  draw(view, game, alpha) {
    this.layers.forEach((layer, index) => {
      const sprites = this.level.draw(index, view, { game, alpha });
      while (layer.length < sprites.length) layer.add(this.scene.add.image(0, 0, PLAIN));
      /** @type {Phaser.GameObjects.Image[]} */ (layer.list).forEach((image, i) => {
        image.setVisible(i < sprites.length);
        if (image.visible) this.#show(image, sprites[i]);
      });
    });

    // A thing that has no sprite, such as water, comes as rectangles.
    this.things.clear();
    for (const { x, y, width, height, color } of this.level.drawThings(view, game, alpha)) {
      this.things.fillStyle(color >>> 8, opacityOf(color)).fillRect(x, y, width, height);
    }
  }

  /** @param {Phaser.GameObjects.Image} image @param {Sprite} sprite */
  #show(image, sprite) {
    const { x, y, width, height } = sprite.destination;
    if (sprite.image < 0) image.setTexture(PLAIN);
    else image.setFrame(this.#frameOf(sprite));
    image
      .setPosition(x + width / 2, y + height / 2)
      .setDisplaySize(width, height)
      .setFlip(sprite.flipX, sprite.flipY)
      .setAngle(sprite.rotation)
      .setTint(sprite.color >>> 8)
      .setAlpha(opacityOf(sprite.color));
  }

  /** The piece of its texture that a sprite shows. @param {Sprite} sprite */
  #frameOf({ image, source: { x, y, width, height } }) {
    const texture = this.scene.textures.get(this.level.images[image].path);
    const name = `${x},${y},${width},${height}`;
    if (!texture.has(name)) texture.add(name, 0, x, y, width, height);
    return texture.get(name);
  }
}
