"""Files that ask for too much, and ordinary files of any size, for limits.py."""

import base64
import gzip
import io
import json
import math
import struct
import zipfile
import zlib
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
FILL: Json = {"ty": "fl", "c": {"k": [1, 0, 0]}, "o": {"k": 50}}


def layer(kind: int, **rest: object) -> Json:
    return {"ty": kind, "ip": 0, "op": 10, "st": 0, "ks": {}, **rest}


def lottie(layers: list[Json], **rest: object) -> bytes:
    return json.dumps(
        {"v": "5.7.0", "w": 1000, "h": 1000, "fr": 30, "ip": 0, "op": 10, "layers": layers, **rest}
    ).encode()


def disc(size: float, place: int = 500) -> Json:
    return {"ty": "el", "p": {"k": [place % 1000, place * 7 % 1000]}, "s": {"k": [size, size]}}


def repeater(copies: int) -> Json:
    return {"ty": "rp", "c": {"k": copies}, "o": {"k": 0}, "tr": {"r": {"k": 0.001}}}


def blur(radius: float) -> Json:
    return {"ty": 29, "en": 1, "ef": [{"ty": 0, "v": {"k": value}} for value in (radius, 1, 0)]}


def precompositions(levels: int, each: int) -> bytes:
    def use(level: int) -> list[Json]:
        return [layer(0, refId=str(level), w=1000, h=1000)] * each

    assets: list[Json] = [{"id": str(level), "layers": use(level + 1)} for level in range(levels)]
    return lottie(use(0), assets=[*assets, {"id": str(levels), "layers": [layer(4, shapes=[disc(9), FILL])]}])


def scripted(code: str) -> bytes:
    return lottie([layer(4, shapes=[disc(9), FILL], ks={"r": {"k": 0, "x": code}})])


def svg(content: str, side: int = 1000) -> bytes:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">{content}</svg>'.encode()


def chain(levels: int, template: str, last: str) -> str:
    """Elements that each refer to the next, as {next}."""
    return "".join(template.format(id=f"a{n}", next=f"a{n + 1}") for n in range(levels)) + last.format(id=f"a{levels}")


def png(width: int, height: int, comments: int = 0) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    text = chunk(b"zTXt", b"Comment\0\0" + zlib.compress(b" " * 7_000_000)) * comments
    rows = chunk(b"IDAT", zlib.compress(bytes((width // 8 + 2) * height)))
    return b"\x89PNG\r\n\x1a\n" + header + text + rows + chunk(b"IEND", b"")


def embedded(image: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(image).decode()


def archive(entries: dict[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in entries.items():
            file.writestr(name, content)
    return output.getvalue()


def gzip_bomb(start: bytes) -> bytes:
    return gzip.compress(start) + gzip.compress(b" " * (16 << 20)) * 600


def gpx(points: int) -> bytes:
    rows = (
        f'<trkpt lat="{47 + 0.02 * math.sin(n / 900):.6f}" lon="{8 + n / 5e4:.6f}"><ele>{400 + n % 600 / 9:.1f}</ele>'
        f"<time>2025-06-{1 + n // 86400:02}T{n // 3600 % 24:02}:{n // 60 % 60:02}:{n % 60:02}Z</time></trkpt>"
        for n in range(points)
    )
    return f"<gpx><trk><trkseg>{''.join(rows)}</trkseg></trk></gpx>".encode()


def fit(records: int) -> bytes:
    definition = bytes([0x40, 0, 0, 20, 0, 2, 253, 4, 0x86, 3, 1, 2])
    body = definition + b"".join(struct.pack("<BIB", 0, 1_100_000_000 + n, 120) for n in range(records))
    return struct.pack("<BBHI4s", 12, 16, 2100, len(body), b".FIT") + body + bytes(2)


def gltf(nodes: list[Json], triangles: int) -> bytes:
    data = struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0) * triangles
    return json.dumps(
        {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": list(range(len(nodes)))}],
            "scene": 0,
            "nodes": nodes,
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3 * triangles, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
            "buffers": [{"byteLength": len(data), "uri": "data:;base64," + base64.b64encode(data).decode()}],
        }
    ).encode()


def terrain(triangles: int) -> bytes:
    side = math.isqrt(triangles // 2) + 1
    points = (f"v {x / side} {math.sin(x * y / side) / 50} {y / side}\n" for y in range(side) for x in range(side))
    corners = (y * side + x + 1 for y in range(side - 1) for x in range(side - 1))
    return ("".join(points) + "".join(f"f {n} {n + side} {n + side + 1} {n + 1}\n" for n in corners)).encode()


COVER = '<rect width="1000" height="1000" opacity="0.5" {}/>'
NOISE = '<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="8"/></filter>'
DASHED: Json = {**FILL, "ty": "st", "w": {"k": 900}, "d": [{"n": "d", "v": {"k": 0.3}}, {"n": "g", "v": {"k": 0.3}}]}
STOPS: Json = {"p": 2, "k": {"k": [0, 1, 0, 0, 1, 0, 0, 1]}}
GRADIENT: Json = {**FILL, "ty": "gf", "t": 1, "s": {"k": [0, 0]}, "e": {"k": [999, 0]}, "g": STOPS}
STAR: Json = {"ty": "sr", "sy": 1, "p": {"k": [500, 500]}, "r": {"k": 0}, "ir": {"k": 1}, "or": {"k": 700}}
ZIGZAG: Json = {"ty": "sh", "ks": {"k": {"c": True, "v": [[n / 2, n % 2 * 999] for n in range(2000)]}}}
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))

# By file name: what the refusal must say, and the content.
PAST_A_LIMIT: dict[str, tuple[str, Callable[[], bytes]]] = {
    "large.json": ("fileBytes", lambda: b" " * (129 << 20)),
    "bomb.tgs": ("decompressedBytes", lambda: gzip_bomb(b"{")),
    "bomb.svgz": ("decompressedBytes", lambda: gzip_bomb(b"<svg>")),
    "bomb.gpx.gz": ("decompressedBytes", lambda: gzip_bomb(b"<gpx>")),
    "bomb.lottie": ("decompressedBytes", lambda: archive({"a/a.json": b" " * (300 << 20)})),
    "values.json": ("documentValues", lambda: b"[" + b"0," * 60_000_000 + b"0]"),
    "values.gpx": ("documentValues", lambda: b"<gpx>" + b"<a/>" * 30_000_000 + b"</gpx>"),
    "attributes.svg": (
        "documentValues",
        lambda: svg("<g " + "".join(f'a{n}="" ' for n in range(9_000_000)) + "/>"),
    ),
    "samples.fit": ("documentValues", lambda: fit(4_000_000)),
    "samples.gpx": ("documentValues", lambda: b"<gpx><trk><trkseg>" + b'<trkpt lat="1" lon="1"/>' * 4_000_000),
    "lines.txt": ("documentValues", lambda: b"\n" * 120_000_000),
    "drags.txt": ("documentValues", lambda: b"0 drag 0 0 9 9 60\n" * 10_000),
    "deep.json": ("nesting", lambda: b"[" * 10_000_000),
    "deep.svg": ("nesting", lambda: svg("<g>" * 1_000_000)),
    "deep.gltf": ("nesting", lambda: gltf([{"children": [n + 1]} for n in range(99_999)] + [{"mesh": 0}], 1)),
    "deep-precompositions.json": ("nesting", lambda: precompositions(10_000, 1)),
    "deep-masks.svg": (
        "nesting",
        lambda: svg(
            COVER.format('mask="url(#a0)"')
            + chain(9999, '<mask id="{id}">' + COVER.format('mask="url(#{next})"') + "</mask>", "")
        ),
    ),
    "entities.svg": ("entities", lambda: f'<!DOCTYPE svg [<!ENTITY e0 "ha">{ENTITIES}]>'.encode() + svg("&e12;")),
    "repeaters.json": ("expandedWork", lambda: lottie([layer(4, shapes=[disc(9), FILL] + [repeater(1000)] * 4)])),
    "precompositions.json": ("expandedWork", lambda: precompositions(12, 10)),
    "star.json": ("expandedWork", lambda: lottie([layer(4, shapes=[{**STAR, "pt": {"k": 1e9}}, FILL])])),
    "elements.svg": ("expandedWork", lambda: svg("<g/>" * 3_000_000)),
    "path.svg": ("expandedWork", lambda: svg('<path d="M0 0' + "h1v1" * 25_000_000 + '"/>')),
    "list.svg": ("documentValues", lambda: svg('<polygon points="' + "1 " * 50_000_000 + '"/>')),
    "shorter-list.svg": ("expandedWork", lambda: svg('<polygon points="' + "1 " * 15_000_000 + '"/>')),
    "rules.svg": ("expandedWork", lambda: svg("<style>" + "a{b:c}" * 15_000_000 + "</style>")),
    "text.svg": ("expandedWork", lambda: svg("<text>" + "abc" * 30_000_000 + "</text>")),
    "glyphs.svg": ("expandedWork", lambda: svg("<text>" + "\u9f98" * 140_000 + "</text>")),
    "faces.obj": ("expandedWork", lambda: b"v 0 0 0\nv 1 0 0\nv 0 1 0\n" + b"f 1 2 3\n" * 15_000_000),
    "polygon.obj": ("expandedWork", lambda: b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf" + b" 1 2 3" * 100_000),
    "uses.svg": (
        "expandedWork",
        lambda: svg(chain(12, '<g id="{id}">' + '<use href="#{next}"/>' * 10 + "</g>", '<circle id="{id}" r="1"/>')),
    ),
    "selectors.svg": (
        "expandedWork",
        lambda: svg("<style>" + "g *{fill:red}" * 100_000 + "</style>" + "<g/>" * 100_000),
    ),
    "instances.gltf": ("expandedWork", lambda: gltf([{"mesh": 0}] * 2000, 10_000)),
    "stack.gltf": ("overdraw", lambda: gltf([{"mesh": 0}], 100_000)),
    "coats.json": ("overdraw", lambda: lottie([layer(4, shapes=[disc(3000), GRADIENT, repeater(10_000)])])),
    "spikes.json": (
        "memoryBytes",
        lambda: lottie([layer(4, shapes=[ZIGZAG, FILL, repeater(2000)])]),
    ),
    "dashes.json": ("overdraw", lambda: lottie([layer(4, shapes=[disc(900 + n / 99), DASHED]) for n in range(200)])),
    "blurs.json": (
        "memoryBytes",
        lambda: lottie([layer(4, shapes=[disc(2000 + n), FILL], ef=[blur(4)]) for n in range(9999)]),
    ),
    "filters.svg": ("overdraw", lambda: svg(NOISE + COVER.format('filter="url(#f)"') * 2000)),
    "patterns.svg": (
        "memoryBytes",
        lambda: svg(
            COVER.format('fill="url(#a0)"')
            + chain(
                24,
                '<pattern id="{id}" width="0.9" height="0.9" patternTransform="scale(2) rotate(30)">'
                + COVER.format('fill="url(#{next})"')
                + "</pattern>",
                '<pattern id="{id}" width="1" height="1">' + COVER.format("") + "</pattern>",
            )
        ),
    ),
    "long.json": ("animationFrames", lambda: lottie([], op=1e12)),
    "canvas.json": ("pixels", lambda: lottie([], w=30_000, h=30_000)),
    "canvas.svg": ("pixels", lambda: svg("", side=1_000_000)),
    "image.svg": ("pixels", lambda: svg(f'<image href="{embedded(png(40_000, 40_000))}"/>')),
    "images.json": (
        "memoryBytes",
        lambda: lottie(
            [layer(2, refId=str(n)) for n in range(9)],
            assets=[{"id": str(n), "w": 9, "h": 9, "p": embedded(png(11_000, 11_000 - n))} for n in range(9)],
        ),
    ),
    "loop.json": ("expressionSteps", lambda: scripted("while (true) {}")),
    "recursion.json": ("expressionDepth", lambda: scripted("function f() { return f(); } f();")),
    "string.json": ("expressionBytes", lambda: scripted("var s = 'ab'; for (;;) s += s;")),
}

MERGE = '<filter id="f">{}<feMerge>{}</feMerge></filter>'
SHEET = '<rect width="3840" height="2160" opacity="0.5" {}/>'
WIDE_RAMP = '<radialGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></radialGradient>'


def sheet(content: str) -> bytes:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="3840" height="2160">{content}</svg>'.encode()


def merged(results: int) -> bytes:
    offsets = "".join(f'<feOffset in="SourceGraphic" dx="{n}" result="r{n}"/>' for n in range(results))
    nodes = "".join(f'<feMergeNode in="r{n}"/>' for n in range(results))
    return sheet(MERGE.format(offsets, nodes) + SHEET.format('filter="url(#f)"'))


def passes(primitive: str) -> Callable[[int], bytes]:
    return lambda count: sheet(f'<filter id="f">{primitive * count}</filter>' + SHEET.format('filter="url(#f)"'))


def blurred_discs(count: int) -> bytes:
    discs = [layer(4, shapes=[disc(900 + n / count), FILL], ef=[blur(40)]) for n in range(count)]
    return lottie(discs, w=3840, h=2160)


# By file name: a first size, and a 4K frame for any size. Each grows until it is refused.
GROWING: dict[str, tuple[int, Callable[[int], bytes]]] = {
    "coats.svg": (1000, lambda n: sheet(SHEET.format("") * n)),
    "gradients.svg": (200, lambda n: sheet(WIDE_RAMP + SHEET.format('fill="url(#g)"') * n)),
    "blends.svg": (50, lambda n: sheet(SHEET.format('style="mix-blend-mode:hue"') * n)),
    "noise.svg": (1, lambda n: sheet(NOISE + "".join(SHEET.format(f'x="{k}" filter="url(#f)"') for k in range(n)))),
    "results.svg": (4, merged),
    "displaced.svg": (8, passes('<feDisplacementMap in2="SourceGraphic" scale="9"/>')),
    "matrices.svg": (16, passes('<feColorMatrix type="hueRotate" values="9"/>')),
    "dots.svg": (
        40_000,
        lambda n: sheet("".join(f'<circle cx="{k % 3833}" cy="{k % 2153}" r="9"/>' for k in range(n))),
    ),
    "spikes.json": (20, lambda n: lottie([layer(4, shapes=[ZIGZAG, FILL, repeater(n)])], w=3840, h=2160)),
    "blurs.json": (250, blurred_discs),
    "images.svg": (
        1,
        lambda n: sheet("".join(f'<image width="3840" href="{embedded(png(6000, 4000 - k))}"/>' for k in range(n))),
    ),
    "terrain.obj": (400_000, terrain),
}

# By file name: a usual size, what that counts, and the content for any size.
BY_SIZE: dict[str, tuple[int, str, Callable[[int], bytes]]] = {
    "layers.json": (2000, "layers", lambda n: lottie([layer(4, shapes=[disc(60, k), FILL]) for k in range(n)])),
    "blurs.json": (
        200,
        "blurred layers",
        lambda n: lottie([layer(4, shapes=[disc(99 + k / n, k), FILL], ef=[blur(9)]) for k in range(n)]),
    ),
    "shapes.svg": (
        10_000,
        "elements",
        lambda n: svg("".join(f'<circle id="c{k}" cx="{k % 997}" cy="{k % 991}" r="9"/>' for k in range(n))),
    ),
    "path.svg": (
        100_000,
        "vertices",
        lambda n: svg('<path d="M0 0' + "".join(f"L{k / n * 999:.3f} {500 + k % 9}" for k in range(n)) + '"/>'),
    ),
    "text.svg": (
        5000,
        "characters",
        lambda n: svg("".join(f'<text y="{k % 999}">line {k:5}</text>' for k in range(n // 10))),
    ),
    "marks.svg": (5000, "marks", lambda n: svg('<text y="99">a' + "\u0301" * n + "</text>")),
    "comments.svg": (50, "PNG comments", lambda n: svg(f'<image href="{embedded(png(9, 9, comments=n))}"/>')),
    "run.gpx": (20_000, "samples", gpx),
    "run.fit": (50_000, "samples", fit),
    "terrain.obj": (50_000, "triangles", terrain),
}
