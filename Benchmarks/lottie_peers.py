"""Times ThorVG and rlottie, in milliseconds, as `brio bench` times Brio."""

import ctypes
import multiprocessing
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import thorvg_python as tvg
from rlottie_python import LottieAnimation


class PeerCannotLoad(Exception):
    pass


@dataclass(frozen=True)
class Heat:
    file: Path
    frames: int
    side: int
    threads: int

    def time_frames(self, draw: Callable[[int], object]) -> float:
        clock = time.process_time if self.threads == 1 else time.perf_counter
        start = clock()
        for frame in range(self.frames):
            draw(frame)
        return 1000 * (clock() - start) / self.frames


@contextmanager
def thorvg_engine(threads: int) -> Iterator[tvg.Engine]:
    engine = tvg.Engine(threads=threads if threads > 1 else 0)
    try:
        yield engine
    finally:
        engine.term()


@contextmanager
def thorvg_animation(engine: tvg.Engine, file: Path) -> Iterator[tuple[tvg.Animation, float]]:
    """The animation, and the time that loading it took."""
    animation = tvg.Animation(engine)
    picture = animation.get_picture()
    try:
        start = time.process_time()
        if picture.load(str(file)) != tvg.Result.SUCCESS:
            raise PeerCannotLoad("ThorVG")
        yield animation, 1000 * (time.process_time() - start)
    finally:
        engine.thorvg_lib.tvg_animation_del(animation._animation)


def load_twice(file: Path) -> list[float]:
    times: list[float] = []
    with thorvg_engine(1) as engine:
        while len(times) < 2:
            with thorvg_animation(engine, file) as (_, milliseconds):
                times.append(milliseconds)
    return times


def time_thorvg_loading(file: Path) -> list[float]:
    """The first and the second load in a new process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(load_twice, file).result()


def time_thorvg(engine: tvg.Engine, heat: Heat) -> float:
    with thorvg_animation(engine, heat.file) as (animation, _):
        canvas = tvg.SwCanvas(engine)
        canvas.set_target(heat.side, heat.side)
        picture = animation.get_picture()
        _, width, height = picture.get_size()
        scale = heat.side / max(width, height)
        picture.scale(scale)
        picture.translate((heat.side - scale * width) / 2, (heat.side - scale * height) / 2)
        canvas.add(picture)
        library = engine.thorvg_lib

        def draw(frame: int) -> None:
            library.tvg_animation_set_frame(animation._animation, ctypes.c_float(frame))
            library.tvg_canvas_update(canvas._canvas)
            library.tvg_canvas_draw(canvas._canvas, True)
            library.tvg_canvas_sync(canvas._canvas)

        milliseconds = heat.time_frames(draw)
        canvas.destroy()
        return milliseconds


def time_rlottie(heat: Heat) -> float:
    animation = LottieAnimation.from_file(str(heat.file))
    if not animation.animation_p:
        raise PeerCannotLoad("rlottie")
    buffer = ctypes.create_string_buffer(4 * heat.side * heat.side)
    render, handle = animation.rlottie_lib.lottie_animation_render, animation.animation_p
    render.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p] + 3 * [ctypes.c_size_t]
    return heat.time_frames(lambda frame: render(handle, frame, buffer, heat.side, heat.side, 4 * heat.side))
