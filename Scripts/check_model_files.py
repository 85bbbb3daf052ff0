"""Has brio write GLB and USDZ files, and checks what trimesh and USD find in them."""

import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image
from pxr import Usd, UsdGeom, UsdShade, UsdValidation

# The range of each gallery model's longest side, in metres. Nothing else is known of them beforehand.
GALLERY: dict[str, tuple[float, float]] = {"medal-3d": (0.05, 0.2), "sneaker-3d": (0.25, 0.33)}
# Its triangles' corners, their texture coordinates, and its colour image.
Mesh = tuple[np.ndarray, np.ndarray | None, np.ndarray | None]


def expect(holds: bool, problem: str) -> None:
    if not holds:
        sys.exit(f"Model files: {problem}")


def read_glb(path: Path) -> Iterator[Mesh]:
    for mesh in trimesh.load(path, force="scene", process=False).dump():
        image = mesh.visual.material.baseColorTexture
        uv = None if image is None else mesh.visual.uv[mesh.faces]
        yield mesh.triangles, uv, None if image is None else np.array(image.convert("RGB"))


def read_usdz(path: Path) -> Iterator[Mesh]:
    stage = Usd.Stage.Open(str(path))
    validators = UsdValidation.ValidationRegistry().GetOrLoadAllValidators()
    for error in UsdValidation.ValidationContext(validators).Validate(stage):
        # usd-core comes without the shaders' definitions, so it cannot look any shader up.
        expect(error.GetName() == "MissingShaderIdInRegistry", f"{path.name}: {error.GetMessage()}")
    expect(UsdGeom.GetStageMetersPerUnit(stage) == 1, f"{path.name} is not in metres")
    for prim in stage.Traverse():
        if not prim.IsA(UsdGeom.Mesh):
            continue
        mesh = UsdGeom.Mesh(prim)
        faces = np.array(mesh.GetFaceVertexIndicesAttr().Get()).reshape(-1, 3)
        surface = UsdShade.MaterialBindingAPI(prim).ComputeBoundMaterial()[0].ComputeSurfaceSource()[0]
        expect(surface.GetShaderId() == "UsdPreviewSurface", f"{path.name} has a mesh with no surface")
        sources = surface.GetInput("diffuseColor").GetConnectedSources()[0]
        uv = image = None
        if sources and (file := sources[0].source.GetInput("file")):
            uv = np.array(UsdGeom.PrimvarsAPI(prim).GetPrimvar("st").Get())[faces]
            image = np.array(Image.open(io.BytesIO(zipfile.ZipFile(path).read(file.Get().path))).convert("RGB"))
        yield np.array(mesh.GetPointsAttr().Get())[faces], uv, image


def same(first: list[Mesh], second: list[Mesh]) -> bool:
    """Whether two lists of meshes agree."""

    def close(a: np.ndarray | None, b: np.ndarray | None) -> bool:
        return a is b if a is None or b is None else a.shape == b.shape and np.allclose(a, b, atol=1e-6)

    def ordered(meshes: list[Mesh]) -> list[Mesh]:
        return sorted(meshes, key=lambda mesh: (len(mesh[0]), round(float(mesh[0].sum()), 2)))

    pairs = zip(ordered(first), ordered(second), strict=True)
    return len(first) == len(second) and all(
        close(a, b) for one, other in pairs for a, b in zip(one, other, strict=True)
    )


def written(source: str | Path, folder: Path) -> list[Mesh]:
    """The meshes of a source, which both formats have to agree on."""
    for name in ("out.glb", "out.usdz"):
        subprocess.run([sys.argv[1], "render", source, "-o", folder / name, "--quiet"], check=True)
    meshes = list(read_glb(folder / "out.glb"))
    expect(same(meshes, list(read_usdz(folder / "out.usdz"))), f"the GLB and the USDZ of {source} differ")
    print(f"{Path(source).name}: {sum(len(mesh[0]) for mesh in meshes)} triangles, the same in trimesh and USD")
    return meshes


with tempfile.TemporaryDirectory() as temporary:
    folder = Path(temporary)
    random = np.random.default_rng(1)
    box = trimesh.creation.box(extents=(1, 2, 3))
    noise = Image.fromarray(random.integers(0, 256, (8, 16, 3), dtype=np.uint8))
    box.visual = trimesh.visual.TextureVisuals(
        uv=random.random((8, 2)), material=trimesh.visual.material.PBRMaterial(baseColorTexture=noise)
    )
    scene = trimesh.Scene()
    scene.add_geometry(box, transform=trimesh.transformations.rotation_matrix(1, (1, 2, 3), point=(4, 0, 0)))
    scene.export(folder / "box.glb")
    expect(same(written(folder / "box.glb", folder), list(read_glb(folder / "box.glb"))), "trimesh's box has changed")

    for name, (least, most) in GALLERY.items():
        meshes = written(f"gallery:{name}", folder)
        side = np.ptp(np.concatenate([mesh[0] for mesh in meshes]).reshape(-1, 3), axis=0).max()
        expect(least <= side <= most, f"{name} is {side} m long")
        expect(any(mesh[2] is not None for mesh in meshes), f"{name} has no texture")
