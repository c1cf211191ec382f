"""The Remnants' icons. A drawing function's name is its base's id."""

from images.icons import materials as m
from images.icons.armour import BOOT, BOOT_PAIR, SOLE
from images.icons.drawing import Drawing
from images.icons.painter import paint
from images.shapes import band, box, curve, disc, mirrored, points
from toolkit.files import write_asset

_SAP = m.Material("4c7c10 94c820 d4f050 fcffd0")
_STRAW = m.Material("6c441c b88434 ecc464 fff4c0")


def _ear(d: Drawing, x: float, y: float, degrees: float) -> None:
    with d.placed(x, y, degrees):
        d.ridge(band("0,14 0,-20", 3), _STRAW)
        for height in (-22, -12, -2):
            for side in (1, -1):
                d.ridge(points("0,2 8,-3 10,-13 2,-8") * (side, 1) + (0, height), _STRAW)
        d.glow(mirrored("0,-42 4.5,-31 0,-22"), _SAP)


def last_scythe(d: Drawing) -> None:
    d.aura = _SAP
    d.ridge(band(curve("-38,62 -22,20 -26,-14 -14,-56"), 9), m.WOOD)
    d.ridge(band("-24,12 -2,18", 8), m.PALE_WOOD)
    d.ridge(points("-20,-56 14,-56 44,-38 60,-6 58,16 42,-16 16,-33 -22,-36"), m.STEEL)
    d.glow(band(curve("-12,-36 16,-33 42,-16 58,16"), 2, 5, 1), _SAP)
    d.plate(box(-17, -46, 17, 25, 3), m.BRASS)
    _ear(d, -30, -18, -42)


def corn_dolly(d: Drawing) -> None:
    d.aura = _SAP
    d.ridge(disc(0, -48, 14), m.LEATHER, hole=disc(0, -48, 9))
    for degrees in (150, 210, 180):
        _ear(d, (180 - degrees) * 0.4, 24, degrees)
    d.plate(points("-44,-19 -28,-12 28,-12 44,-19 44,5 28,-1 -28,-1 -44,5"), _STRAW)
    d.plate(mirrored("12,-18 7,6 19,28 0,32"), _STRAW, 4)
    d.dome(disc(0, -28, 14), _STRAW)
    for tie in (box(0, 6, 20, 7, 2), box(-28, -6, 6, 15, 2), box(28, -6, 6, 15, 2)):
        d.glow(tie, _SAP)
    for x in (-5, 5):
        d.glow(disc(x, -28, 2.6), _SAP)


def ploughmans_boots(d: Drawing) -> None:
    d.aura = _SAP
    for x, y in BOOT_PAIR:
        with d.placed(x, y):
            d.plate(BOOT, m.LEATHER, 7)
            d.plate(SOLE, m.SOOT, 2)
            d.ridge(points("18,18 40,24 60,46 16,42"), m.STEEL)
            d.plate(box(-4, -34, 42, 15, 3), _STRAW)
    with d.placed(*BOOT_PAIR[-1]):
        d.glow(band(curve("-14,36 -4,14 -12,-2 -4,-20"), 4, 3), _SAP)
        d.glow(points("-7,10 2,-4 15,-5 9,8"), _SAP)
        d.glow(points("-10,0 -24,-3 -30,-16 -15,-13"), _SAP)


def keepers_veil(d: Drawing) -> None:
    d.aura = _SAP
    d.plate(mirrored("36,-14 40,26 26,48 0,54"), m.LINEN, 6)
    d.inlay(mirrored("25,-8 27,22 16,37 0,41"), m.SOOT, -0.1)
    for step in (-18, -6, 6, 18):
        d.groove(band(f"{step},-8 {step},40", 2))
    d.dome(mirrored("0,-52 18,-48 28,-20 0,-14"), _STRAW)
    d.inlay(box(0, -28, 70, 9), m.GREEN)
    d.plate(mirrored("28,-23 58,-12 44,-2 0,2"), _STRAW, 4)
    for x, y in ((-10, 16), (11, 22), (50, 22), (-48, -38)):
        d.glow(disc(x, y, 6, 0.75), _SAP)
        d.plate(points("0,-3 -6,-12 0,-9 6,-12") + (x, y), m.PEARL, 1)


def build() -> None:
    for draw in (last_scythe, corn_dolly, ploughmans_boots, keepers_veil):
        drawing = Drawing()
        draw(drawing)
        write_asset(f"icons/{draw.__name__}.png", paint(drawing))
