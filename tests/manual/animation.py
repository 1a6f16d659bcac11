"""The README's animation: the real wall, as the first of a field of racers comes to the finish."""

from PIL import Image

from tests.manual.matches import Match, arcade_window, showing

SIZE, RACERS = (960, 540), 8
FRAME_S, LENGTH_S = 0.1, 12
MOVES_TO_GO = 20
# Cards that were on their way as the window joined have landed by then.
UNFILMED_S = 1


def film_a_race():
    match, frames = Match("race", RACERS), []
    wall = match.hall.kiosk("wall")
    while match.fewest_moves_left > MOVES_TO_GO:
        match.play()
    with arcade_window(SIZE) as window, showing(window, wall):
        for frame in range(round((UNFILMED_S + LENGTH_S) / FRAME_S)):
            match.play(FRAME_S)
            window.on_update(0)
            if frame * FRAME_S >= UNFILMED_S:
                frames.append(window.screenshot())
    return frames


def save_animation(frames, path):
    """With one palette and no dithering, a frame need hold only what has moved."""
    samples = frames[:: len(frames) // 6]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, SIZE[1] * index))
    # One way of choosing favours the felt's many shades, and the other keeps the rare bright colours.
    common, rare = (
        strip.quantize(127, way) for way in (Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE)
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette(common.getpalette() + rare.getpalette())
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * FRAME_S), loop=0, optimize=True)
