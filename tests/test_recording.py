import av
import hamlet
import pytest
from PIL import Image, ImageChops

DAY = "2026-05-04"


def test_a_screenshot_needs_no_display_and_follows_the_moment(town, day, tmp_path, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.delenv("DISPLAY", raising=False)
    for name, time in (("a.png", "09:00"), ("b.png", "09:00"), ("c.png", "15:00")):
        assert town("watch", day, "--at", f"{DAY} {time}", "--screenshot", name)[0] == 0
    first, again, later = ((tmp_path / name).read_bytes() for name in ("a.png", "b.png", "c.png"))
    assert first == again != later
    assert Image.open(tmp_path / "a.png").size == (1280, 720)


def test_night_is_darker_than_noon(town, day, tmp_path):
    for name, time in (("noon.png", "12:00"), ("night.png", "22:45")):
        town("watch", day, "--at", f"{DAY} {time}", "--zoom", "fit", "--screenshot", name)
    noon, night = (
        Image.open(tmp_path / n).convert("L").resize((1, 1)).getpixel((0, 0))
        for n in ("noon.png", "night.png")
    )
    assert night < 0.6 * noon


def test_a_gif_moves_and_is_shorter_at_a_higher_speed(town, day, tmp_path):
    span = ("--at", f"{DAY} 08:00", "--for", "1m", "--follow", "bo", "--size", "640x400")
    assert town("watch", day, *span, "--record", "slow.gif")[0] == 0
    town("watch", day, *span, "--speed", "2", "--record", "fast.GIF")
    slow, fast = Image.open(tmp_path / "slow.gif"), Image.open(tmp_path / "fast.GIF")
    assert fast.n_frames < 0.7 * slow.n_frames
    first = slow.convert("RGB")
    slow.seek(slow.n_frames - 1)
    assert ImageChops.difference(first, slow.convert("RGB")).getbbox()


def test_an_mp4_plays_for_as_long_as_it_says(town, day, tmp_path):
    span = ("--at", f"{DAY} 08:00", "--until", f"{DAY} 08:01", "--size", "641x401")
    status, out, _ = town("watch", day, *span, "--record", "a.mp4")
    with av.open(tmp_path / "a.mp4") as video:
        frames = list(video.decode(video=0))
    assert (status, frames[0].width, frames[0].height) == (0, 640, 400)
    assert f"{len(frames) / 30:.0f} seconds" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--record a.avi", "should end in .gif or .mp4"),
        ("--record a.gif", "may last 60 seconds"),
        ("--record a.gif --for 2d", "must end after it starts"),
        ("--record nowhere/a.gif --for 1m", "Cannot write"),
        ("--screenshot a.png --follow Zed", "no resident called 'Zed'"),
        ("--screenshot a.png --memory 99999", "no memory 99999"),
        ("--screenshot a.png --size 10x10", "from 640x400"),
        ("--screenshot a.png --zoom near", "or 'fit'"),
        ("--screenshot a.png --speed nan", "--speed takes"),
        ("--screenshot a.png --for 1h", "Give --record too"),
    ],
)
def test_a_bad_request_is_refused_and_leaves_no_file(town, day, tmp_path, arguments, message):
    status, _, err = town("watch", day, *arguments.split())
    assert status == 2 and message in err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE setting SET content = json_remove(content, '$[1].layers[0].tiles[0]') WHERE part = 'map'",
        "UPDATE setting SET content = json_set(content, '$[1].tile[0]', 0) WHERE part = 'map'",
        "UPDATE lines SET resident = ''",
        "UPDATE routes SET tiles = '[[1]]'",
    ],
)
def test_a_damaged_run_is_named_as_such(town, copy, damage):
    hamlet.edit(copy, damage)
    status, _, err = town("watch", copy, "--screenshot", "a.png")
    assert status == 2 and "is damaged" in err
