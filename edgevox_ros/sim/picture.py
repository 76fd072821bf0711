"""Draws a world from above, or what its camera sees, for the viewer's window and the demo's animation."""

import math
from dataclasses import dataclass, field
from textwrap import shorten

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from edgevox_ros.motion.geometry import Points, Pose
from edgevox_ros.sim.world import Box, World

WIDTH_PX, CAPTION_PX, OVERSAMPLING = 640, 64, 2
PAPER, DARK_ROOM, LIT_ROOM, WALL = "#ffffff", "#e4e8ef", "#fff1b8", "#2b3445"
FURNITURE, UNMAPPED, INK, ROBOT, TRAIL, LIDAR = "#b4bdcc", "#e0a35c", "#566177", "#1769e0", "#7fb0f5", "#e5484d"


@dataclass(frozen=True)
class Scene:
    pose: Pose
    hits: Points = field(default_factory=lambda: np.empty((0, 2)))
    trail: tuple[tuple[float, float], ...] = ()
    lit: tuple[str, ...] = ()
    heard: str = ""
    reply: str = ""
    photo: Image.Image | None = None  # shown in place of the floor plan


class Painter:
    def __init__(self, world: World) -> None:
        self._world = world
        self._px_per_m = OVERSAMPLING * WIDTH_PX / world.size[0]
        self._floor_px = round(world.size[1] * self._px_per_m)
        self._small, self._large = (ImageFont.load_default(OVERSAMPLING * size) for size in (12, 16))

    def __call__(self, scene: Scene) -> Image.Image:
        view = scene.photo or self._plan(scene)
        caption = Image.new("RGB", (OVERSAMPLING * view.width, OVERSAMPLING * CAPTION_PX), PAPER)
        for row, (who, text, colour) in enumerate((("You", scene.heard, WALL), ("Robot", scene.reply, ROBOT))):
            line = shorten(f"{who}: {text}", 78, placeholder=" ...") if text else ""
            ImageDraw.Draw(caption).text((12 * OVERSAMPLING, OVERSAMPLING * (8 + 26 * row)), line, colour, self._large)
        image = view.crop((0, 0, view.width, view.height + CAPTION_PX))
        image.paste(caption.reduce(OVERSAMPLING), (0, view.height))
        return image

    def _plan(self, scene: Scene) -> Image.Image:
        image = Image.new("RGB", (OVERSAMPLING * WIDTH_PX, self._floor_px), PAPER)
        draw = ImageDraw.Draw(image)
        self._floor(draw, scene.lit)
        if len(scene.trail) > 1:
            draw.line([self._at(*point) for point in scene.trail], TRAIL, 3 * OVERSAMPLING, "curve")
        for x, y in scene.hits:
            draw.ellipse(self._round(x, y, 0.025), LIDAR)
        (x, y, yaw), radius_m = scene.pose, self._world.robot_radius_m
        draw.ellipse(self._round(x, y, radius_m), ROBOT)
        nose = self._at(x + radius_m * math.cos(yaw), y + radius_m * math.sin(yaw))
        draw.line([self._at(x, y), nose], PAPER, 3 * OVERSAMPLING)
        return image.reduce(OVERSAMPLING)

    def _floor(self, draw: ImageDraw.ImageDraw, lit: tuple[str, ...]) -> None:
        world = self._world
        for name, box in world.rooms.items():
            draw.rectangle(self._corners(box), LIT_ROOM if name in lit else DARK_ROOM)
            draw.text(self._at(box[0] + 0.25, box[3] - 0.2), name, INK, self._large)
        for things, colour in ((world.furniture, FURNITURE), (world.unmapped, UNMAPPED)):
            for name, box in things.items():
                draw.rounded_rectangle(self._corners(box), 3 * OVERSAMPLING, colour)
                draw.text(self._at((box[0] + box[2]) / 2, (box[1] + box[3]) / 2), name, WALL, self._small, "mm")
        for box in world.walls:
            draw.rectangle(self._corners(box), WALL)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return x * self._px_per_m, self._floor_px - y * self._px_per_m

    def _corners(self, box: Box) -> tuple[float, float, float, float]:
        return *self._at(box[0], box[3]), *self._at(box[2], box[1])

    def _round(self, x: float, y: float, radius_m: float) -> tuple[float, float, float, float]:
        return self._corners((x - radius_m, y - radius_m, x + radius_m, y + radius_m))
