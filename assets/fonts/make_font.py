"""Build Fuse Round, the interface typeface, from stroke skeletons.

    pip install fonttools==4.69.1 skia-pathops==0.9.2
    python3 assets/fonts/make_font.py

This writes fuse-round.ttf beside the script, the same bytes every time.

A skeleton is the line that the centre of a round pen follows. Strokes are
separated by ";" and are made of nodes, "x,y" or "x,y@heading" (degrees,
anticlockwise from the right). Two neighbouring nodes that both have a heading
are joined by a smooth curve, any others by a straight line. A stroke of one
node is a dot, and a leading "*0.8" scales the pen for that stroke.

Skeleton heights: baseline 0, x-height 428, capitals 604, ascenders 644,
descenders -196. Curves overshoot by 8. The pen adds 96 to each height.
"""

import math
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import pathops
from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

FAMILY = "Fuse Round"
ASCENT, DESCENT = 930, -270
CAP_HEIGHT, X_HEIGHT = 700, 524
# The pen is a little wider than tall, so that all strokes look equally heavy.
PEN_WIDTH, PEN_HEIGHT = 108, 96
# Above 1, curves are slightly squarer than a circle, which opens the counters.
FULLNESS = 1.05
# Strokes are expanded at this magnification to keep their curves accurate.
ZOOM = 2
FIGURE_WIDTH = 590
SPACE_WIDTH = 260
# A fixed date (seconds since 1904) keeps the output reproducible.
TIMESTAMP = 3_850_070_400

# Side bearings, by the shape of the side.
STEM, ROUND, OPEN, SLANT = 66, 42, 26, 14
CAP_STEM, CAP_ROUND = 76, 48

# Parts that several glyphs share.
BOWL_RIGHT = "2,214@90 216,436@0 388,214@-90 216,-8@180 2,214@90"
BOWL_LEFT = "382,214@90 168,436@180 -4,214@-90 168,-8@0 382,214@90"
ARCH = "0,226@80 208,436@0 352,270@-90 352,0"
CAP_O = "276,612@180 0,302@-90 276,-8@0 552,302@90 276,612@180"
CAP_D = "0,0 0,604 180,604@0 476,302@-90 180,0@180 0,0"
CAP_S = "372,556@146 200,612@180 12,460@-90 200,306@-14 394,150@-90 196,-8@180 0,58@144"
SMALL_O = "200,436@180 0,214@-90 200,-8@0 400,214@90 200,436@180"
SMALL_A = (
    "34,392@28 180,436@0 330,286@-90 330,0;"
    "*.88 330,244 200,244@180 -4,112@-90 134,-13@0 334,166@76"
)
DOTLESS_I = "0,0 0,428"

# Character: (left bearing, right bearing, skeleton).
LETTERS: dict[str, tuple[int, int, str]] = {
    "A": (20, 20, "0,0 246,606 266,606 512,0; 76,172 436,172"),
    "B": (
        CAP_STEM,
        44,
        (
            "0,314 0,604 204,604@0 372,462@-90 204,314@180 0,314;"
            "0,314 220,314@0 400,160@-90 220,0@180 0,0 0,314"
        ),
    ),
    "C": (CAP_ROUND, 30, "466,546@142 282,612@180 0,302@-90 282,-8@0 470,60@38"),
    "D": (CAP_STEM, CAP_ROUND, CAP_D),
    "E": (CAP_STEM, 38, "350,604 0,604 0,0 356,0; 0,312 318,312"),
    "F": (CAP_STEM, 22, "346,604 0,604 0,0; 0,296 312,296"),
    "G": (
        CAP_ROUND,
        56,
        "474,550@144 286,612@180 0,302@-90 286,-8@0 496,44@26 496,286 312,286",
    ),
    "H": (CAP_STEM, CAP_STEM, "0,0 0,604; 452,0 452,604; 0,310 452,310"),
    "I": (CAP_STEM + 4, CAP_STEM + 4, "0,0 0,604"),
    "J": (18, 70, "256,604 256,170@-90 104,-8@180 0,24@148"),
    "K": (CAP_STEM, 18, "0,0 0,604; 386,604 8,226; 140,350 406,0"),
    "L": (CAP_STEM, 16, "0,604 0,0 330,0"),
    "M": (CAP_STEM, CAP_STEM, "0,0 12,604 28,604 292,130 556,604 572,604 584,0"),
    "N": (CAP_STEM, CAP_STEM, "0,0 0,604 14,604 446,0 460,0 460,604"),
    "O": (CAP_ROUND, CAP_ROUND, CAP_O),
    "P": (CAP_STEM, 28, "0,0 0,604 196,604@0 384,424@-90 196,244@180 0,244"),
    "Q": (CAP_ROUND, 40, CAP_O + "; 344,150 548,-64"),
    "R": (
        CAP_STEM,
        34,
        "0,0 0,604 200,604@0 384,436@-90 200,268@180 0,268; 204,264 396,0",
    ),
    "S": (42, 42, CAP_S),
    "T": (12, 12, "0,604 460,604; 230,604 230,0"),
    "U": (70, 70, "0,604 0,226@-90 226,-8@0 452,226@90 452,604"),
    "V": (18, 18, "0,604 236,-2 256,-2 492,604"),
    "W": (22, 22, "0,604 180,0 196,0 390,580 584,0 600,0 780,604"),
    "X": (24, 24, "10,604 440,0; 430,604 0,0"),
    "Y": (10, 10, "0,604 226,266 452,604; 226,266 226,0"),
    "Z": (36, 36, "10,604 406,604 406,594 0,10 0,0 418,0"),
    "a": (ROUND, 62, SMALL_A),
    "b": (STEM, ROUND, "0,644 0,0;" + BOWL_RIGHT),
    "c": (ROUND, OPEN, "324,390@144 196,436@180 0,214@-90 196,-8@0 326,38@36"),
    "d": (ROUND, STEM, "384,644 384,0;" + BOWL_LEFT),
    "e": (
        ROUND,
        40,
        "*.84 0,214 374,214; 368,222@90 192,436@180 0,214@-90 206,-8@0 342,32@30",
    ),
    "f": (16, 4, "84,0 84,510@90 208,650@0 256,644@-12; 0,420 236,420"),
    "g": (
        ROUND,
        STEM,
        (
            "384,428 384,-16@-90 192,-210@180 36,-170@152;"
            "382,228@90 170,436@180 -4,228@-90 170,20@0 382,228@90"
        ),
    ),
    "h": (STEM, 62, "0,644 0,0;" + ARCH),
    "i": (STEM - 8, STEM - 8, DOTLESS_I + "; *1.26 0,622"),
    "j": (-44, STEM - 8, "104,428 104,-84@-90 0,-202@180; *1.26 104,622"),
    "k": (STEM, SLANT, "0,644 0,0; 296,428 8,160; 116,254 318,0"),
    "l": (STEM, 16, "0,644 0,110@-90 104,-4@0"),
    "m": (
        STEM,
        62,
        (
            "0,428 0,0; 0,244@82 180,436@0 304,284@-90 304,0;"
            "304,244@82 484,436@0 608,284@-90 608,0"
        ),
    ),
    "n": (STEM, 62, "0,428 0,0;" + ARCH),
    "o": (ROUND, ROUND, SMALL_O),
    "p": (STEM, ROUND, "0,428 0,-196;" + BOWL_RIGHT),
    "q": (ROUND, STEM, "384,428 384,-196;" + BOWL_LEFT),
    "r": (STEM, 6, "0,428 0,0; 0,216@82 190,434@0 222,430@-10"),
    "s": (
        38,
        38,
        (
            "286,398@152 156,436@180 8,328@-90 156,218@-11"
            " 306,102@-90 150,-8@180 0,36@150"
        ),
    ),
    "t": (14, 22, "84,566 84,126@-90 204,-6@0 250,0@12; 0,420 242,420"),
    "u": (62, STEM, "352,428 352,0; 352,202@-100 144,-8@180 0,158@90 0,428"),
    "v": (SLANT, SLANT, "0,428 176,-2 194,-2 370,428"),
    "w": (20, 20, "*.96 0,430 146,-2 158,-2 320,424 482,-2 494,-2 640,430"),
    "x": (22, 22, "6,428 340,0; 334,428 0,0"),
    "y": (SLANT, SLANT, "0,428 190,8; 374,428 154,-96@-113 14,-202@180"),
    "z": (34, 34, "8,428 308,428 308,418 0,10 0,0 318,0"),
    "ı": (STEM, STEM, DOTLESS_I),
    "Æ": (
        16,
        38,
        ("0,0 340,604 740,604; 410,604 410,0 746,0;410,312 712,312; 104,172 410,172"),
    ),
    "Ð": (14, CAP_ROUND, CAP_D + "; *.9 -66,306 190,306"),
    "Ø": (CAP_ROUND, CAP_ROUND, CAP_O + "; *.8 40,-30 512,634"),
    "Þ": (CAP_STEM, 30, "0,0 0,604; 0,476 200,476@0 384,308@-90 200,140@180 0,140"),
    "ß": (
        STEM,
        36,
        (
            "0,0 0,460@90 174,652@0 334,510@-90 216,340@-90 400,124@-90"
            " 260,-8@180 172,14@156"
        ),
    ),
    "æ": (
        ROUND,
        40,
        (
            "34,392@28 176,436@0 320,270@-90 320,214;"
            "*.86 680,226 200,226@180 -4,104@-90 134,-13@0 318,170@78;"
            "674,232@90 504,436@180 320,214@-90 516,-8@0 648,32@30"
        ),
    ),
    "ð": (
        ROUND,
        ROUND,
        (
            "396,200@90 198,396@180 0,194@-90 198,-8@0 398,240@90 110,644@156;"
            "*.75 130,506 350,630"
        ),
    ),
    "ø": (ROUND, ROUND, SMALL_O + "; *.75 30,-36 370,464"),
    "þ": (STEM, ROUND, "0,644 0,-196;" + BOWL_RIGHT),
}

COMMA = "*1.3 24,16; *.8 51,16@-90 4,-122@-130"
QUOTE_RIGHT = "*1.2 24,622; *.76 47,622@-90 0,488@-128"
QUOTE_LEFT = "*1.2 18,494; *.76 -5,494@90 42,628@52"

SIGNS: dict[str, tuple[int, int, str]] = {
    "!": (66, 66, "0,604 0,214; *1.3 0,12"),
    '"': (56, 56, "*.9 0,636 0,456; *.9 170,636 170,456"),
    "#": (
        34,
        34,
        (
            "*.82 170,604 90,0; *.82 390,604 310,0;"
            "*.82 24,418 480,418; *.82 0,186 456,186"
        ),
    ),
    "%": (
        40,
        40,
        (
            "*.8 116,618@180 0,466@-90 116,314@0 232,466@90 116,618@180;"
            "*.8 584,290@180 468,138@-90 584,-14@0 700,138@90 584,290@180;"
            "*.78 522,612 178,-8"
        ),
    ),
    "&": (
        44,
        22,
        (
            "524,0 152,374@134 92,496@90 220,612@0 346,498@-90 186,326@-156"
            " 0,150@-90 190,-8@0 482,286@76"
        ),
    ),
    "'": (56, 56, "*.9 0,636 0,456"),
    "(": (60, 26, "*.92 136,668@-122 0,262@-90 136,-144@-58"),
    ")": (26, 60, "*.92 0,668@-58 136,262@-90 0,-144@-122"),
    "*": (
        36,
        36,
        (
            "*.74 150,480 150,636; *.74 2,528 150,480 298,528;"
            "*.74 58,354 150,480 242,354"
        ),
    ),
    ",": (48, 54, COMMA),
    "-": (50, 50, "0,250 210,250"),
    ".": (56, 56, "*1.3 0,12"),
    "/": (14, 14, "*.9 0,-80 270,660"),
    ":": (62, 62, "*1.3 0,12; *1.3 0,396"),
    ";": (54, 60, COMMA + "; *1.3 24,396"),
    "?": (
        30,
        40,
        "0,548@42 160,612@0 322,472@-90 228,332@-142 150,208@-90; *1.3 150,12",
    ),
    "@": (
        46,
        46,
        (
            "*.8 500,258@90 378,412@180 222,236@-90 350,84@0 500,258@90;"
            "*.8 514,412 498,190@-94 596,80@0 744,300@90 390,622@180"
            " 0,240@-90 364,-124@0 530,-92@22"
        ),
    ),
    "[": (72, 26, "*.9 140,668 0,668 0,-144 140,-144"),
    "\\": (14, 14, "*.9 0,660 270,-80"),
    "]": (26, 72, "*.9 0,668 140,668 140,-144 0,-144"),
    "_": (10, 10, "*.85 0,-130 420,-130"),
    "`": (60, 60, "*.85 0,680 100,570"),
    "{": (
        30,
        26,
        (
            "*.88 196,668@180 96,560@-90 96,376@-90 0,262@180;"
            "*.88 0,262@0 96,148@-90 96,-36@-90 196,-144@0"
        ),
    ),
    "|": (86, 86, "*.88 0,680 0,-180"),
    "}": (
        26,
        30,
        (
            "*.88 0,668@0 100,560@-90 100,376@-90 196,262@0;"
            "*.88 196,262@180 100,148@-90 100,-36@-90 0,-144@180"
        ),
    ),
    "¡": (66, 66, "0,-176 0,214; *1.3 0,416"),
    "¿": (
        40,
        30,
        "322,-120@-138 162,-184@180 0,-44@90 94,96@38 172,220@90; *1.3 172,416",
    ),
    "«": (40, 44, "*.85 130,390 0,230 130,70; *.85 330,390 200,230 330,70"),
    "»": (44, 40, "*.85 0,390 130,230 0,70; *.85 200,390 330,230 200,70"),
    "°": (44, 44, "*.72 110,624@180 0,510@-90 110,396@0 220,510@90 110,624@180"),
    "·": (66, 66, "*1.3 0,270"),
    "–": (36, 36, "*.94 0,250 400,250"),
    "—": (26, 26, "*.94 0,250 800,250"),
    "‘": (48, 48, QUOTE_LEFT),
    "’": (48, 40, QUOTE_RIGHT),
    "“": (48, 48, QUOTE_LEFT + "; *1.2 208,494; *.76 185,494@90 232,628@52"),
    "”": (48, 48, QUOTE_RIGHT + "; *1.2 214,622; *.76 237,622@-90 190,488@-128"),
    "•": (70, 70, "*2.2 0,280"),
    "…": (60, 60, "*1.3 0,12; *1.3 260,12; *1.3 520,12"),
    "←": (50, 50, "10,302 580,302; 216,518 0,302 216,86"),
    "↑": (50, 50, "216,594 216,0; 0,388 216,604 432,388"),
    "→": (50, 50, "0,302 570,302; 364,518 580,302 364,86"),
    "↓": (50, 50, "216,604 216,10; 0,216 216,0 432,216"),
}

# Figures and the signs set among them, each centred in FIGURE_WIDTH.
TABULAR: dict[str, str] = {
    "0": "194,612@180 0,330@-90 0,274@-90 194,-8@0 388,274@90 388,330@90 194,612@180",
    "1": "20,486 192,604 204,604 204,0; 20,0 368,0",
    "2": "8,536@46 178,612@0 348,452@-90 232,244@-133 8,8 8,0 370,0",
    "3": "14,556@36 180,612@0 348,468@-90 172,316@180 130,316;"
    "172,316@0 368,158@-90 176,-8@180 0,52@144",
    "4": "310,0 310,604 296,604 0,166 0,154 410,154",
    "5": "338,604 60,604 32,326; 32,326@30 186,372@0 372,184@-90 176,-8@180 6,50@146",
    "6": "340,574@152 220,612@180 0,260@-90 0,186;"
    "0,186@-90 192,-8@0 382,182@90 196,370@180 0,186@-90",
    "7": "0,604 372,604 372,594 110,0",
    "8": "192,612@180 22,468@-90 192,320@0 362,468@90 192,612@180;"
    "192,320@180 0,156@-90 192,-8@0 384,156@90 192,320@180",
    "9": "42,30@-28 162,-8@0 382,344@90 382,418;"
    "382,418@90 190,612@180 0,422@-90 186,234@0 382,418@90",
    "$": CAP_S + "; *.8 198,716 198,612; *.8 198,-8 198,-112",
    "+": "*.92 0,280 380,280; *.92 190,86 190,474",
    "<": "*.92 360,474 0,280 360,86",
    "=": "*.92 0,384 380,384; *.92 0,176 380,176",
    ">": "*.92 0,474 360,280 0,86",
    "^": "*.9 0,300 170,604 340,300",
    "~": "*.88 0,244@62 102,326@0 288,234@0 390,316@62",
    "±": "*.9 0,356 380,356; *.9 190,186 190,526; *.9 0,0 380,0",
    "×": "*.92 0,124 312,436; *.92 0,436 312,124",
    "÷": "*.92 0,280 380,280; *1.16 190,476; *1.16 190,84",
    "−": "*.92 0,280 380,280",
}

CEDILLA = "\u0327"
# Combining marks, centred on x = 0 and placed for a small letter.
ACCENTS: dict[str, str] = {
    "\u0300": "*.84 -70,680 30,584",
    "\u0301": "*.84 -30,584 70,680",
    "\u0302": "*.78 -104,584 0,682 104,584",
    "\u0303": "*.72 -134,598@62 -62,656@0 62,600@0 134,658@62",
    "\u0308": "*1.12 -98,618; *1.12 98,618",
    "\u030a": "*.56 0,700@180 -68,632@-90 0,564@0 68,632@90 0,700@180",
    CEDILLA: "*.62 16,-20 0,-100@0 80,-160@-90 4,-220@180 -50,-210@160",
}
CAPITAL_ACCENT_RISE = 154


@dataclass(frozen=True)
class Node:
    """A point of a skeleton and, on a curve, the unit vector of its heading."""

    point: complex
    heading: complex | None

    @classmethod
    def parse(cls, text: str) -> "Node":
        place, _, degrees = text.partition("@")
        x, y = map(float, place.split(","))
        if not degrees:
            return cls(complex(x, y), None)
        angle = math.radians(float(degrees))
        return cls(complex(x, y), complex(math.cos(angle), math.sin(angle)))


@dataclass(frozen=True)
class Glyph:
    """A finished outline in font units, and its advance width."""

    outline: pathops.Path
    advance: int


def handles(
    start: complex, leave: complex, end: complex, arrive: complex
) -> tuple[complex, complex]:
    """Return the control points of a smooth cubic with the given headings."""
    chord = end - start
    turn = (leave.conjugate() * arrive).imag
    if abs(turn) > 1e-6:
        before = (chord.conjugate() * arrive).imag / turn
        after = (leave.conjugate() * chord).imag / turn
        if before > 0 and after > 0:
            # The tangents meet: draw an elliptical arc inside their corner.
            bend = math.acos((leave.conjugate() * arrive).real)
            reach = FULLNESS * 4 / 3 * math.tan(bend / 4) / math.tan(bend / 2)
            return start + leave * before * reach, end - arrive * after * reach
    reach = 0.4 * abs(chord)
    return start + leave * reach, end - arrive * reach


def expand(stroke: str) -> pathops.Path:
    """Return the ink of one stroke, magnified by ZOOM."""
    words = stroke.split()
    weight = float(words.pop(0)[1:]) if words[0].startswith("*") else 1.0
    nodes = [Node.parse(word) for word in words]
    # Stretch the skeleton, use a circular pen and squash the result back.
    stretch = PEN_WIDTH / PEN_HEIGHT if len(nodes) > 1 else 1.0

    def place(point: complex) -> tuple[float, float]:
        return point.real * ZOOM, (point.imag + PEN_HEIGHT / 2) * ZOOM * stretch

    path = pathops.Path()
    path.moveTo(*place(nodes[0].point))
    if len(nodes) == 1:
        path.lineTo(*place(nodes[0].point))
    for a, b in pairwise(nodes):
        if a.heading is None or b.heading is None:
            path.lineTo(*place(b.point))
        else:
            first, second = handles(a.point, a.heading, b.point, b.heading)
            path.cubicTo(*place(first), *place(second), *place(b.point))
    width = PEN_WIDTH * weight * ZOOM
    path.stroke(width, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    path.convertConicsToQuads()
    return path.transform(scaleY=1 / stretch)


def merge(paths: list[pathops.Path]) -> pathops.Path:
    """Return the union of the paths, wound as TrueType expects."""
    union = pathops.Path()
    for path in paths:
        union = pathops.op(union, path, pathops.PathOp.UNION, clockwise=True)
    return union


def ink(skeleton: str) -> pathops.Path:
    """Return the outline of a skeleton in font units."""
    union = merge([expand(stroke) for stroke in skeleton.split(";")])
    return union.transform(scaleX=1 / ZOOM, scaleY=1 / ZOOM)


def spaced(left: int, right: int, skeleton: str) -> Glyph:
    """Return a glyph with the given side bearings."""
    outline = ink(skeleton)
    x_min, _, x_max, _ = outline.bounds
    advance = round(left + x_max - x_min + right)
    return Glyph(outline.transform(translateX=left - x_min), advance)


def tabular(skeleton: str) -> Glyph:
    """Return a glyph centred in the width that all figures share."""
    outline = ink(skeleton)
    x_min, _, x_max, _ = outline.bounds
    shift = (FIGURE_WIDTH - x_min - x_max) / 2
    return Glyph(outline.transform(translateX=shift), FIGURE_WIDTH)


def accented(base: Glyph, mark: str, *, capital: bool) -> Glyph:
    """Return the base glyph with a combining mark centred on it."""
    x_min, _, x_max, _ = base.outline.bounds
    rise = CAPITAL_ACCENT_RISE if capital and mark != CEDILLA else 0
    accent = ink(ACCENTS[mark]).transform(
        translateX=(x_min + x_max) / 2, translateY=rise
    )
    return Glyph(merge([base.outline, accent]), base.advance)


def draw_characters() -> dict[str, Glyph]:
    """Return the glyph of every character that the font covers."""
    glyphs = {char: spaced(*design) for char, design in (LETTERS | SIGNS).items()}
    glyphs |= {char: tabular(skeleton) for char, skeleton in TABULAR.items()}
    glyphs[" "] = glyphs["\u00a0"] = Glyph(pathops.Path(), SPACE_WIDTH)
    for char in map(chr, range(0xC0, 0x100)):
        if char not in glyphs:
            letter, mark = list(unicodedata.normalize("NFD", char))
            base = glyphs["ı" if letter == "i" else letter]
            glyphs[char] = accented(base, mark, capital=letter.isupper())
    return dict(sorted(glyphs.items()))


def glyph_name(char: str) -> str:
    """Return the conventional PostScript name of a character."""
    return str(UV2AGL.get(ord(char), f"uni{ord(char):04X}"))


def build(target: Path) -> None:
    """Write the TrueType file."""
    characters = draw_characters()
    glyphs = {".notdef": spaced(70, 70, "*.6 0,0 0,604 360,604 360,0 0,0")}
    glyphs |= {glyph_name(char): glyph for char, glyph in characters.items()}
    outlines = {}
    for name, glyph in glyphs.items():
        pen = TTGlyphPen(None)
        glyph.outline.draw(Cu2QuPen(pen, max_err=0.5))
        outlines[name] = pen.glyph(dropImpliedOnCurves=True)

    builder = FontBuilder(1000, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(char): glyph_name(char) for char in characters})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {name: (glyph.advance, outlines[name].xMin) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    builder.setupNameTable(
        {
            "familyName": FAMILY,
            "styleName": "Regular",
            "uniqueFontIdentifier": f"{FAMILY} 1.000",
            "fullName": FAMILY,
            "psName": "FuseRound-Regular",
            "version": "Version 1.000",
        }
    )
    builder.setupOS2(
        usWeightClass=600,
        fsType=0,
        fsSelection=0x40,
        sTypoAscender=ASCENT,
        sTypoDescender=DESCENT,
        sTypoLineGap=0,
        usWinAscent=ASCENT,
        usWinDescent=-DESCENT,
        sCapHeight=CAP_HEIGHT,
        sxHeight=X_HEIGHT,
    )
    builder.setupPost()
    builder.save(target)


if __name__ == "__main__":
    build(Path(__file__).with_name("fuse-round.ttf"))
