import os

from core.feeds import image_cache
from core.feeds.image_cache import cached_image
from core.feeds.images import fetch_images
from core.feeds.refresh import Refresher
from tests.news import item, rss

PNG = b"\x89PNG\r\n\x1a\n" + bytes(992)


def test_images_arrive_are_cached_and_carry_nothing_about_the_reader(library, site, tmp_path):
    Refresher(library).subscribe([site.serve("/rss", rss(item()))])
    good = site.serve("/a", status=302, Location=site.serve("/a.png", PNG), Set_Cookie="seen=1")
    bad = [site.serve("/b.svg", "<svg/>"), site.serve("/huge.png", PNG + bytes(10_000_000)), site.url_for("/none")]
    arrived = []
    for urls in ([*bad, good, good], [good]):
        fetch_images(library, 1, urls, tmp_path / "images", lambda *image: arrived.append(image), None)
    assert (arrived, site.paths.count("/a")) == ([(good, PNG)] * 2, 1)
    assert [cached_image(tmp_path / "images", url) for url in (good, *bad)] == [PNG, None, None, None]
    assert not any("Cookie" in request.headers or "Referer" in request.headers for request in site.requests)


def test_the_cache_drops_what_was_used_longest_ago_and_only_its_own_files(tmp_path):
    (tmp_path / "notes.txt").write_bytes(PNG)
    for url in "abc":
        image_cache.keep_image(tmp_path, url, PNG)
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    cached_image(tmp_path, "b")
    image_cache.trim(tmp_path, megabytes=0.0015)
    assert [url for url in "abc" if cached_image(tmp_path, url)] == ["b"]
    assert (tmp_path / "notes.txt").exists()
