"""Fictional news, and ways to get it into a library."""

from html import escape

from pytest_httpserver import HTTPServer
from werkzeug import Response

from core.feeds.ingest import ingest
from core.feeds.parse import parse_feed
from core.storage import articles, feeds
from core.storage.values import Scope

EARLIER = (
    "At least 12 people died in the harbour flood on Monday, officials said. "
    "The levee that protects the old town was built in 1962. "
    "Rescue crews searched the flooded streets in borrowed fishing boats all night. "
    "The mayor asked residents to stay away from the waterfront until engineers had inspected the levee."
)
LATER = (
    "The governor ordered the evacuation of the lower town after a second levee failed in the flood. "
    "Army engineers began closing the breach with rock brought in by barge. "
    "The levee that protects the old town was built in 1962. "
    "Hospital patients were moved inland by helicopter as the flood reached the wards. "
    "An independent inquiry will ask why repairs to the levee were put off."
)


def item(title="Harbour flood", body=EARLIER, guid=None, link=None, date=None):
    fields = {"title": title, "description": body, "guid": guid, "link": link, "pubDate": date}
    tags = "".join(f"<{name}>{escape(value)}</{name}>" for name, value in fields.items() if value is not None)
    return f"<item>{tags}</item>".replace("<guid>", "<guid isPermaLink='false'>")


def day(number):
    return f"{number:02} Mar 2021 09:00:00 GMT"


def rss(*items, title="Coast Herald"):
    return f"<rss version='2.0'><channel><title>{escape(title)}</title>{''.join(items)}</channel></rss>"


def page(text=LATER, title="Harbour flood", head=""):
    """An article's web page, a paragraph to each sentence."""
    paragraphs = "".join(f"<p>{sentence}</p>" for sentence in text.replace(". ", ".\n").split("\n"))
    return (
        f"<html><head><title>{title}</title>{head}</head><body><nav><a href='/'>Home</a></nav>"
        f"<article><h1>{title}</h1>{paragraphs}</article><footer>All the news of the coast</footer></body></html>"
    )


def deliver(library, *items, feed="herald", title="Coast Herald"):
    """Store a feed as a refresh would, with no request."""
    address = f"https://{feed}.example/rss"

    def store(db):
        feed_id = feeds.id_at(db, address) or feeds.add(db, address, title)
        return ingest(db, feed_id, parse_feed(rss(*items, title=title).encode(), address))

    return library.write(store)


def headlines(library, **scope):
    return library.read(articles.headlines, Scope(**scope))


def current(library, article_id=1):
    [version] = [article.version for article in headlines(library) if article.id == article_id]
    return library.read(articles.version, version)


def ids(library, **scope):
    return {article.title: article.id for article in headlines(library, **scope)}


def states(library):
    return {article.title: article.state for article in headlines(library)}


class Site(HTTPServer):
    """A server on loopback whose pages can be changed between requests."""

    def __init__(self, **options):
        super().__init__(**options)
        self.pages, self.requests = {}, []

    def serve(self, path, body="", status=200, **headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        self.pages[path] = body if callable(body) else lambda request: Response(body, status, named)
        return self.url_for(path)

    @property
    def paths(self):
        return [request.path for request in self.requests]

    def dispatch(self, request):
        self.requests.append(request)
        return self.pages.get(request.path, lambda request: Response("", 404))(request)
